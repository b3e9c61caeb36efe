var ut=/^#key=/i;function No(){let{hash:e}=location;return ut.test(e)?(history.replaceState(null,"",location.pathname+location.search),e.replace(ut,"")):""}function Mo(){let e={json:"",key:""};return t=>{let s=JSON.stringify(t);return s!==e.json&&(e={json:s,key:crypto.getRandomValues(new Uint32Array(3)).join("-")}),e.key}}function ye(){let e=[...document.querySelectorAll("[data-measured]")],t=e.map(s=>s.getBoundingClientRect());e.forEach((s,n)=>{s.style.setProperty("--box-width",`${Math.floor(t[n].width)}px`),s.dataset.measured==="both ways"&&s.style.setProperty("--box-height",`${Math.floor(t[n].height)}px`)})}var Gt=globalThis,$e=e=>e,dt=Gt.trustedTypes,be=dt?dt.createPolicy("lit-html",{createHTML:e=>e}):void 0,Ae="$lit$",x=`lit$${Math.random().toFixed(9).slice(2)}$`,Se="?"+x,Ys=`<${Se}>`,T=document,K=()=>T.createComment(""),z=e=>e===null||typeof e!="object"&&typeof e!="function",jt=Array.isArray,qs=e=>jt(e)||typeof(e==null?void 0:e[Symbol.iterator])=="function",Pt=`[ 	
\f\r]`,q=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,we=/-->/g,ve=/>/g,C=RegExp(`>|${Pt}(?:([^\\s"'>=/]+)(${Pt}*=${Pt}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),ke=/'/g,_e=/"/g,Ce=/^(?:script|style|textarea|title)$/i,Yt=e=>(t,...s)=>({_$litType$:e,strings:t,values:s}),i=Yt(1),Io=Yt(2),Po=Yt(3),V=Symbol.for("lit-noChange"),h=Symbol.for("lit-nothing"),xe=new WeakMap,E=T.createTreeWalker(T,129);function Ee(e,t){if(!jt(e)||!e.hasOwnProperty("raw"))throw Error("invalid template strings array");return be!==void 0?be.createHTML(t):t}var Ks=(e,t)=>{let s=e.length-1,n=[],o,r=t===2?"<svg>":t===3?"<math>":"",a=q;for(let l=0;l<s;l++){let c=e[l],u,d,m=-1,f=0;for(;f<c.length&&(a.lastIndex=f,d=a.exec(c),d!==null);)f=a.lastIndex,a===q?d[1]==="!--"?a=we:d[1]!==void 0?a=ve:d[2]!==void 0?(Ce.test(d[2])&&(o=RegExp("</"+d[2],"g")),a=C):d[3]!==void 0&&(a=C):a===C?d[0]===">"?(a=o??q,m=-1):d[1]===void 0?m=-2:(m=a.lastIndex-d[2].length,u=d[1],a=d[3]===void 0?C:d[3]==='"'?_e:ke):a===_e||a===ke?a=C:a===we||a===ve?a=q:(a=C,o=void 0);let g=a===C&&e[l+1].startsWith("/>")?" ":"";r+=a===q?c+Ys:m>=0?(n.push(u),c.slice(0,m)+Ae+c.slice(m)+x+g):c+x+(m===-2?l:g)}return[Ee(e,r+(e[s]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),n]},X=class e{constructor({strings:t,_$litType$:s},n){let o;this.parts=[];let r=0,a=0,l=t.length-1,c=this.parts,[u,d]=Ks(t,s);if(this.el=e.createElement(u,n),E.currentNode=this.el.content,s===2||s===3){let m=this.el.content.firstChild;m.replaceWith(...m.childNodes)}for(;(o=E.nextNode())!==null&&c.length<l;){if(o.nodeType===1){if(o.hasAttributes())for(let m of o.getAttributeNames())if(m.endsWith(Ae)){let f=d[a++],g=o.getAttribute(m).split(x),y=/([.?@])?(.*)/.exec(f);c.push({type:1,index:r,name:y[2],strings:g,ctor:y[1]==="."?Ft:y[1]==="?"?Dt:y[1]==="@"?Ut:P}),o.removeAttribute(m)}else m.startsWith(x)&&(c.push({type:6,index:r}),o.removeAttribute(m));if(Ce.test(o.tagName)){let m=o.textContent.split(x),f=m.length-1;if(f>0){o.textContent=dt?dt.emptyScript:"";for(let g=0;g<f;g++)o.append(m[g],K()),E.nextNode(),c.push({type:2,index:++r});o.append(m[f],K())}}}else if(o.nodeType===8)if(o.data===Se)c.push({type:2,index:r});else{let m=-1;for(;(m=o.data.indexOf(x,m+1))!==-1;)c.push({type:7,index:r}),m+=x.length-1}r++}}static createElement(t,s){let n=T.createElement("template");return n.innerHTML=t,n}};function I(e,t,s=e,n){var a,l;if(t===V)return t;let o=n!==void 0?(a=s._$Co)==null?void 0:a[n]:s._$Cl,r=z(t)?void 0:t._$litDirective$;return(o==null?void 0:o.constructor)!==r&&((l=o==null?void 0:o._$AO)==null||l.call(o,!1),r===void 0?o=void 0:(o=new r(e),o._$AT(e,s,n)),n!==void 0?(s._$Co??=[])[n]=o:s._$Cl=o),o!==void 0&&(t=I(e,o._$AS(e,t.values),o,n)),t}var Ht=class{constructor(t,s){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=s}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:s},parts:n}=this._$AD,o=((t==null?void 0:t.creationScope)??T).importNode(s,!0);E.currentNode=o;let r=E.nextNode(),a=0,l=0,c=n[0];for(;c!==void 0;){if(a===c.index){let u;c.type===2?u=new J(r,r.nextSibling,this,t):c.type===1?u=new c.ctor(r,c.name,c.strings,this,t):c.type===6&&(u=new Wt(r,this,t)),this._$AV.push(u),c=n[++l]}a!==(c==null?void 0:c.index)&&(r=E.nextNode(),a++)}return E.currentNode=T,o}p(t){let s=0;for(let n of this._$AV)n!==void 0&&(n.strings!==void 0?(n._$AI(t,n,s),s+=n.strings.length-2):n._$AI(t[s])),s++}},J=class e{get _$AU(){var t;return((t=this._$AM)==null?void 0:t._$AU)??this._$Cv}constructor(t,s,n,o){this.type=2,this._$AH=h,this._$AN=void 0,this._$AA=t,this._$AB=s,this._$AM=n,this.options=o,this._$Cv=(o==null?void 0:o.isConnected)??!0}get parentNode(){let t=this._$AA.parentNode,s=this._$AM;return s!==void 0&&(t==null?void 0:t.nodeType)===11&&(t=s.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,s=this){t=I(this,t,s),z(t)?t===h||t==null||t===""?(this._$AH!==h&&this._$AR(),this._$AH=h):t!==this._$AH&&t!==V&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):qs(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==h&&z(this._$AH)?this._$AA.nextSibling.data=t:this.T(T.createTextNode(t)),this._$AH=t}$(t){var r;let{values:s,_$litType$:n}=t,o=typeof n=="number"?this._$AC(t):(n.el===void 0&&(n.el=X.createElement(Ee(n.h,n.h[0]),this.options)),n);if(((r=this._$AH)==null?void 0:r._$AD)===o)this._$AH.p(s);else{let a=new Ht(o,this),l=a.u(this.options);a.p(s),this.T(l),this._$AH=a}}_$AC(t){let s=xe.get(t.strings);return s===void 0&&xe.set(t.strings,s=new X(t)),s}k(t){jt(this._$AH)||(this._$AH=[],this._$AR());let s=this._$AH,n,o=0;for(let r of t)o===s.length?s.push(n=new e(this.O(K()),this.O(K()),this,this.options)):n=s[o],n._$AI(r),o++;o<s.length&&(this._$AR(n&&n._$AB.nextSibling,o),s.length=o)}_$AR(t=this._$AA.nextSibling,s){var n;for((n=this._$AP)==null?void 0:n.call(this,!1,!0,s);t!==this._$AB;){let o=$e(t).nextSibling;$e(t).remove(),t=o}}setConnected(t){var s;this._$AM===void 0&&(this._$Cv=t,(s=this._$AP)==null||s.call(this,t))}},P=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,s,n,o,r){this.type=1,this._$AH=h,this._$AN=void 0,this.element=t,this.name=s,this._$AM=o,this.options=r,n.length>2||n[0]!==""||n[1]!==""?(this._$AH=Array(n.length-1).fill(new String),this.strings=n):this._$AH=h}_$AI(t,s=this,n,o){let r=this.strings,a=!1;if(r===void 0)t=I(this,t,s,0),a=!z(t)||t!==this._$AH&&t!==V,a&&(this._$AH=t);else{let l=t,c,u;for(t=r[0],c=0;c<r.length-1;c++)u=I(this,l[n+c],s,c),u===V&&(u=this._$AH[c]),a||=!z(u)||u!==this._$AH[c],u===h?t=h:t!==h&&(t+=(u??"")+r[c+1]),this._$AH[c]=u}a&&!o&&this.j(t)}j(t){t===h?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},Ft=class extends P{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===h?void 0:t}},Dt=class extends P{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==h)}},Ut=class extends P{constructor(t,s,n,o,r){super(t,s,n,o,r),this.type=5}_$AI(t,s=this){if((t=I(this,t,s,0)??h)===V)return;let n=this._$AH,o=t===h&&n!==h||t.capture!==n.capture||t.once!==n.once||t.passive!==n.passive,r=t!==h&&(n===h||o);o&&this.element.removeEventListener(this.name,this,n),r&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){var s;typeof this._$AH=="function"?this._$AH.call(((s=this.options)==null?void 0:s.host)??this.element,t):this._$AH.handleEvent(t)}},Wt=class{constructor(t,s,n){this.element=t,this.type=6,this._$AN=void 0,this._$AM=s,this.options=n}get _$AU(){return this._$AM._$AU}_$AI(t){I(this,t)}};var Bt=Gt.litHtmlPolyfillSupport;Bt==null||Bt(X,J),(Gt.litHtmlVersions??=[]).push("3.3.3");var Te=(e,t,s)=>{let n=(s==null?void 0:s.renderBefore)??t,o=n._$litPart$;if(o===void 0){let r=(s==null?void 0:s.renderBefore)??null;n._$litPart$=o=new J(t.insertBefore(K(),r),r,void 0,s??{})}return o._$AI(e),o};var qt="sheet";function zs(){history.state!==qt&&history.pushState(qt,"")}function Re(e){zs(),e.showModal()}function Ho(e){let t=document.querySelectorAll("dialog[open], [data-covering]");t.length===0&&(t=document.querySelectorAll("[data-asks-first]"));for(let s of t)s.dispatchEvent(new Event("cancel")),s instanceof HTMLDialogElement&&s.close();return location.pathname!==e?!0:(t.length===0&&history.state!==qt&&history.back(),!1)}var pt="[֐-ࣿיִ-﷿ﹰ-ﻼ𐠀-𐿿𞠀-𞿿]",Ne=new RegExp(pt,"u"),Vs=`${pt}+(?:[ ‌‍]${pt}+)*`,Xs="⁨$&⁩",Js=["view","page","remark","error","kept_list","kept_match","league","challenge","challenges","club"],Zs=["command","then","fields","new_room"],Kt=new Set,Qs=/^(\w*name|speaker|owner|members|room)$/,Me=new Set;function Oe(e){let t=JSON.parse(e);if(Pe(t),Ne.test(e)&&Js.includes(t.type)){let s=[...Kt].filter(n=>Ne.test(n)).sort((n,o)=>o.length-n.length).map(n=>`${tn(n)}(?! ?${pt})`);Be(t,new RegExp([...s,Vs].join("|"),"gu"))}return t}function Le(e){return Kt.has(e.replace(/[\u2068\u2069]/g,""))}function Ie(e){return Me.has(e)}function Pe(e){var t;for(let[s,n]of Object.entries(e))Qs.test(s)&&((t=String(n).match(/[A-Z_]{2,}/g))==null||t.forEach(o=>Me.add(o))),He(e,s)&&typeof n=="string"?Kt.add(n):n&&typeof n=="object"&&Pe(n)}function Be(e,t){for(let[s,n]of Object.entries(e)){let o=s==="text"&&"speaker"in e;Zs.includes(s)||o||He(e,s)||(typeof n=="string"?e[s]=n.replace(t,Xs):n&&typeof n=="object"&&Be(n,t))}}function He(e,t){return t==="name"&&"seat"in e}function tn(e){return e.replace(/[$()*+.?[\\\]^{|}]/g,"\\$&")}var Fe=".peg, .name, .winners, h1 > strong, .logo, .code, .room-code, .address, .time, .clock",mt=new WeakSet,zt=new WeakMap,Z=new MutationObserver(De);function _(e,t){Z.observe(t,{subtree:!0,childList:!0,characterData:!0}),De(Z.takeRecords()),Te(e,t);let s=Z.takeRecords().map(({target:n})=>n instanceof Text?n.parentNode:n);new Set(s).forEach(Ue),Z.takeRecords(),en(t)}function en(e){for(let t of e.querySelectorAll(Fe))t.hasAttribute("translate")||t.setAttribute("translate","no");for(let t of e.querySelectorAll("bdi")){let s=!t.matches(Fe)&&!Le(t.textContent??"");t.translate!==s&&(t.translate=s)}}function De(e){let t=new Map;for(let{target:s,previousSibling:n,addedNodes:o,removedNodes:r}of e.reverse())if(s instanceof Element&&!s.closest("font")){let a=t.get(s)??[...s.childNodes],l=n?a.indexOf(n)+1:0;a.splice(l,o.length,...r),t.set(s,a)}t.forEach((s,n)=>sn(n,s)),Z.takeRecords()}function sn(e,t){for(let n of e.childNodes)t.includes(n)||mt.add(n);let s=e.firstChild;for(let n of t.filter(o=>!mt.has(o)))n instanceof Text&&n.parentNode===null?(zt.set(n,n.data||(zt.get(n)??"")),n.data="",e.insertBefore(n,s)):n.parentNode===e&&(s=n.nextSibling);t.some(n=>mt.has(n)&&n.parentNode!==e)&&Ue(e)}function Ue(e){for(let t of[...(e==null?void 0:e.childNodes)??[]])mt.has(t)?t.remove():t instanceof Text&&t.data===""&&(t.data=zt.get(t)??"")}var v=class{#t=document.createElement("dialog");#e="";constructor(t=""){let s=this.#t;s.className=t,this.closed=new Promise(n=>s.addEventListener("close",n)),s.addEventListener("close",()=>s.remove()),s.addEventListener("click",n=>{n.target===s&&this.close()}),document.body.append(s),Re(s)}show(t,s){let n=i`
<div class="sheet-head">
<h2><bdi>${t}</bdi></h2>
<button @click=${()=>this.close()}>Close</button>
</div>
<div class="news"></div>
${s}`;this.#t.setAttribute("aria-label",t),_(n,this.#t),t!==this.#e&&(this.#e=t,(this.#t.querySelector("[autofocus]")??this.#t.querySelector("button")).focus())}close(){this.#t.close()}};var nn=3;function ft(e,{isBrief:t=!1}={}){if(e.failures===0)return h;let s=i`
<small>
Check that your Wi-Fi or network is the one that worked, and that the host's address is the same.
If this is a sign-in window or a scanner app, open this page in your browser.
</small>`;return i`
<div class="link-trouble" role="alert">
<strong>Connection lost. Reconnecting…</strong>
${e.failures>=nn&&!t?s:h}
</div>`}var Vt="mastermind:",gt=class{#t=new Map;#e;constructor(t){this.#e=t}remember(t,s){try{this.#e().setItem(Vt+t,JSON.stringify(s)),this.#t.delete(t)}catch{this.#t.set(t,s)}}recall(t){if(this.#t.has(t))return this.#t.get(t);try{return JSON.parse(this.#e().getItem(Vt+t)??"null")}catch{return null}}forgetAll(){this.#t.clear();try{let t=this.#e();for(let s of Object.keys(t).filter(n=>n.startsWith(Vt)))t.removeItem(s)}catch{}}},p=new gt(()=>localStorage),$=new gt(()=>sessionStorage);var B=class{#t=[];add(t,s,n,o){t.addEventListener(s,n,o),this.#t.push(()=>t.removeEventListener(s,n,o))}removeAll(){this.#t.splice(0).forEach(t=>t())}};function yt(e){p.remember("saved-card",e)}function on(e){return p.recall("saved-card")===e}function We(e,t,{isLeader:s=!1}={}){if(on(e))return h;let[n,o]=s?["Your own card is your only key to the club.","Save or print it: this browser forgets it when the address changes."]:["Your card is a secret key to your results.","Save it, in case this browser forgets."];return i`
<div class="card reminder" role="note">
<p><strong>${n}</strong> ${o}</p>
<button @click=${t}>Save my card</button>
</div>`}var Xt=4;function Ge(e,t){if(e.length===0)return h;let s="";e.forEach((o,r)=>{for(let a of o.matchAll(/1+/g)){let l=a[0].length;s+=`M${a.index+Xt} ${r+Xt}h${l}v1h-${l}z`}});let n=e.length+2*Xt;return i`
<svg class="qr" role="img" aria-label=${t} viewBox="0 0 ${n} ${n}"
shape-rendering="crispEdges">
<rect width="100%" height="100%" fill="#fff"></rect>
<path d=${s} fill="#000"></path>
</svg>`}function je(){let e=[..."RYBG"].map(t=>i`<span class="peg" data-symbol=${t} data-color=${t}>${t}</span>`);return i`
<span class="logo">
<span class="pegs" aria-hidden="true">${e}</span>
Mastermind
</span>`}var Qt="button, a, label, summary, [data-clickable]",R=null,qe=0,te=new Set,$t=new Map,Q=!1,Ye=0;function N(e){let t=bt();e();for(let{control:s,meaning:n,box:o}of bt()){let r=t.filter(l=>tt(l.box,o)),a=r.some(l=>l.meaning===n&&tt(l.box,hn(o)));r.length>0&&!a&&!wt(s)&&rn(s)}et()}function rn(e){let t=()=>{$t.delete(e),et()};clearTimeout($t.get(e)),$t.set(e,setTimeout(t,600))}function an(e){if(cn(e)){Xe(e);return}let t=Ve(e);(!Jt(e)||t&&wt(t))&&(Q=!1);let s=Jt(e)&&t?t.getBoundingClientRect():ee(e,16),n=bt().filter(o=>tt(o.box,s)).filter(o=>o.control!==t||wt(t)).map(o=>o.meaning);Zt(),R={box:s,awake:n},qe=setTimeout(Zt,600),et()}function cn(e){if(e.target instanceof HTMLDialogElement)return R!==null&&tt(R.box,ee(e,0));let t=Ve(e);return t!==null&&ze(t)&&!(Jt(e)&&wt(t))}function Jt(e){return e.detail===0}function ln(e){e.key==="Enter"?e.repeat||Q?Xe(e):(Q=!0,clearTimeout(Ye),Ye=setTimeout(()=>Q=!1,600)):e.key!==" "&&Ke()}function Ke(){Q=!1,Zt()}function Zt(){clearTimeout(qe),R=null,te.clear(),et()}function et(){if(R)for(let{control:e,meaning:t,box:s}of bt())tt(s,R.box)&&!R.awake.includes(t)&&te.add(e);for(let e of document.querySelectorAll(`${Qt}, [aria-disabled]`))ze(e)||e.hasAttribute("data-unready")?e.setAttribute("aria-disabled","true"):e.removeAttribute("aria-disabled")}function bt(){return[...([...document.querySelectorAll("dialog[open]")].pop()??document).querySelectorAll(Qt)].map(s=>{let{action:n,subject:o}=s.dataset,r=n||o?`${n} ${o}`:s;return{control:s,meaning:r,box:s.getBoundingClientRect()}})}function ze(e){return te.has(e)||$t.has(e)}function wt(e){return e.matches("[data-harmless], label")}function Ve({target:e}){return e instanceof Element?e.closest(Qt):null}function Xe(e){e.preventDefault(),e.stopImmediatePropagation()}function ee({x:e,y:t},s){return{left:e-s,top:t-s,right:e+s,bottom:t+s}}function hn({left:e,top:t,right:s,bottom:n}){return ee({x:(e+s)/2,y:(t+n)/2},0)}function tt(e,t){return e.left<t.right&&t.left<e.right&&e.top<t.bottom&&t.top<e.bottom}function rr(){addEventListener("click",an,{capture:!0}),addEventListener("keydown",ln,{capture:!0}),addEventListener("input",Ke,{capture:!0}),new MutationObserver(et).observe(document.body,{subtree:!0,childList:!0,attributeFilter:["open","data-action","data-subject","data-unready"]})}var vt="?",st="",un=new Map([["x","exact"],["o","partial"],["-","miss"]]);function b(e,t,{held:s=!1,mark:n="",isLit:o,isMarkLit:r,onClick:a}={}){let l=/[A-Z]/.test(t),c=l&&H(e,t)!==t,u=un.get(n),d=u?i`<span class="mark ${u}" ?data-lit=${r}></span>`:h;return i`<span class="peg" data-symbol=${t} data-color=${c?t:h}
?data-letter=${l&&!c} ?data-held=${s}
?data-lit=${o} ?data-clickable=${a} @click=${a}>${t}${d}</span>`}function H(e,t){var s;return t===st?e.symbols.some(({name:n})=>n==="empty")?"open":"empty":t===vt?"hidden":((s=e.symbols.find(n=>n.symbol===t))==null?void 0:s.name)||t}function w(e,t,s=n=>b(e,n)){return i`<span class="pegs" role="img" aria-label=${se(e,t)}>${t.map(s)}</span>`}function se(e,t){return t.map(s=>H(e,s)).join(", ")}function cr(e,t){return t.state==="revealed"&&t.pegs?[...t.pegs]:Array(e.pegs).fill(t.state==="hidden"?vt:st)}function Je(e){return`--pegs: ${e.pegs}; --key-columns: ${Math.ceil(e.pegs/2)}`}var ne="wrong_server_password",dn=[ne,"server_password_required","too_many_attempts","link_lost","too_long"],A=null;async function nt(e,t){let s=await e.request(t);if((s==null?void 0:s.code)!=="server_password_required")return s;let n=`password:${e.server}`,o=async l=>{let c=await e.request({...t,server_password:l});return(c==null?void 0:c.code)===ne?p.remember(n,null):oe(c)||p.remember(n,l),c},r=p.recall(n),a=r?await o(r):s;return a===s||(a==null?void 0:a.code)===ne?pn(s,o):a}function oe(e){return dn.includes((e==null?void 0:e.code)??"")}function pn(e,t){return new Promise(s=>{A===null&&mn(e),A={send:t,settle:s}})}async function mn(e){let t=new v,s=Promise.resolve(e),n=!1;async function o(l){if(l.preventDefault(),n||A===null)return;let c=l.target.querySelector("input");n=!0,r(""),s=A.send(c.value);let u=await s;n=!1,u&&oe(u)?(r(u.message),c.focus(),c.select()):t.close()}function r(l){let c=i`
<form class="sheet-body" @submit=${o}>
<p>${e.message}</p>
<label class="field">Server's password
<input type="password" required autofocus autocomplete="current-password" enterkeyhint="go">
</label>
${l?i`<p class="bad" role="alert">${l}</p>`:h}
<button class="primary">Continue</button>
<p class="muted">This browser will remember it. Your guests do not need it.</p>
</form>`;t.show("A password is needed",c)}r(""),await t.closed;let a=await s;A==null||A.settle(oe(a)?e:a),A=null}var ot="cardchanged";function F(){return p.recall("cards")??{}}function M(e){return F()[e]}function D(){return Object.keys(F()).length>0}function Ze(e){return Object.keys(F()).some(t=>t!==e)}function kt({server:e="",card:t}){p.remember("cards",{[e]:t,...F()}),dispatchEvent(new Event(ot))}function Qe(e,t){p.remember("member-card",e),p.remember("name",t)}function U(e){return p.recall("member-card")===e}function _t(){return $.recall("card-gone")??""}function rt(e,{message:t}){let{[e]:s,...n}=F();U(s)&&($.remember("card-gone",t),p.remember("name",null)),s&&(p.remember("refused-cards",[...xt(),s]),p.remember("cards",n))}function xt(){return p.recall("refused-cards")??[]}async function ts(e,t){let s=M(e.server),n=await nt(e,{...t,card:s});return(n==null?void 0:n.code)!=="bad_card"?n:(rt(e.server,n),nt(e,t))}function it(){p.forgetAll(),$.forgetAll(),dispatchEvent(new Event(ot))}function es(e,t){let s=F(),n=xt();s[e]&&it(),p.remember("cards",{...s,[e]:t}),p.remember("refused-cards",n),$.remember("card-gone",null),dispatchEvent(new Event(ot))}function k(){return p.recall("peg-style")??{colorblind:!1,shapes:!1}}function O(e){p.remember("peg-style",e),At()}function At(){let{colorblind:e,shapes:t}=k();document.documentElement.toggleAttribute("data-colorblind",e),document.documentElement.toggleAttribute("data-shapes",t)}function ss(e,{card:t,peg_style:s}){s&&t===M(e)&&!k().isUnsent&&O(s)}var os=["view"],re=100,ns=[250,500,1e3,2e3,3e3],fn=5e3,gn=1e3,yn=4e3,$n=4e3,bn=4096,wn={code:"too_long",message:"That is too long to send. Shorten it."},vn=1012,kn=new Map([[4001,"replaced"],[4002,"removed"],[4003,"room_closed"]]),St={code:"link_lost",message:"There is no connection to the server. Try again in a moment."},W=class{failures=0;server="";onActivity=()=>{};#t=null;#e=new Map;#s=0;#n=null;#o=0;#r=new B;#i;constructor(t){this.#i=t}start(){this.stop();let t=()=>{document.visibilityState==="visible"&&this.#u()};this.#r.add(document,"visibilitychange",t),this.#r.add(window,"online",t),this.#r.add(window,"pagehide",()=>this.#$()),this.#r.add(window,"pageshow",s=>{s.persisted&&this.#c(re)}),this.#c(re)}stop(){this.#r.removeAll(),this.#$()}get isOpen(){var t;return this.#n!==null&&((t=this.#t)==null?void 0:t.readyState)===WebSocket.OPEN}async hello(t){let s=await this.request({type:"hello",...t});return s?{refusal:s}:{...this.#n}}request(t){return this.isOpen?this.#a(t):Promise.resolve(St)}#a(t){var o;let s=++this.#s,n=JSON.stringify({...t,id:s});return new Blob([n]).size>bn?Promise.resolve(wn):((o=this.#t)==null||o.send(n),new Promise(r=>this.#e.set(s,r)))}#c(t){this.#$(),this.#g(t,()=>this.#d())}#u(){let t=this.#b();setTimeout(()=>t==null?void 0:t.close(),gn),this.#c(re)}#d(){let t=location.protocol==="https:"?"wss":"ws",s=new WebSocket(`${t}://${location.host}/v1`);s.onopen=()=>this.#l(s),s.onmessage=n=>this.#m(Oe(n.data)),s.onclose=n=>this.#y(n.code),this.#t=s,this.#g(fn,()=>this.#f())}async#l(t){this.#p();let s=await this.#a({type:"hello"});t===this.#t&&(s?this.#f():this.#i.opened())}#m(t){this.failures=0,this.#p(),t.type==="card"&&ss(this.server,t),t.type==="done"?this.#h(t.id,null):t.type==="error"&&typeof t.id=="number"?this.#h(t.id,t):t.type==="server"?(this.#n=t,this.server=t.server):t.type==="activity"?this.onActivity(t):t.type!=="pong"&&this.#i.received(t)}#h(t,s){var n;(n=this.#e.get(t))==null||n(s),this.#e.delete(t)}#p(){this.#g(yn,()=>{var t;(t=this.#t)==null||t.send(JSON.stringify({type:"ping"})),this.#g($n,()=>this.#f())})}#y(t){var n,o;let s=kn.get(t);s?(this.stop(),(o=(n=this.#i).dismissed)==null||o.call(n,s)):t===vn?this.#c(0):this.#f()}#f(){let t=ns[Math.min(this.failures,ns.length-1)];this.failures+=1,this.#c(t*(.5+Math.random()/2)),this.#i.failed()}#$(){var t;(t=this.#b())==null||t.close()}#b(){let t=this.#t;this.#t=null,this.#n=null,clearTimeout(this.#o),t&&(t.onopen=null,t.onmessage=null,t.onclose=null);for(let s of this.#e.keys())this.#h(s,St);return t}#g(t,s){clearTimeout(this.#o),this.#o=setTimeout(s,t)}};var G=class{server=null;#t=[];#e;#s=()=>{};constructor({opened:t,failed:s}){let n=()=>{};this.#e=new Promise(o=>n=()=>o(null)),this.connection=new W({opened:()=>{this.server=this.connection.server,n(),t()},received:o=>o.type==="error"?this.#s(o):this.#t.push(o),failed:()=>{n(),s()}}),this.connection.start()}get card(){return this.server===null?void 0:M(this.server)}ask(t,s){let n=this.#e.then(async()=>{this.#t=[];let o=await new Promise(r=>{this.#s=r,nt(this.connection,{...t,card:s}).then(r)});return{replies:this.#t,refusal:o}});return this.#e=n,n}async askAsMe(t){var n;if(await this.#e,this.server!==null&&this.card!==void 0){let o=await this.ask(t,this.card);if(((n=o.refusal)==null?void 0:n.code)!=="bad_card")return o;rt(this.server,o.refusal)}let s=await this.ask({type:"new_card"},"");return s.refusal?s:(kt({server:this.connection.server,card:s.replies[0].card}),this.ask(t,this.card??""))}};var Ct=null;function Mr(){let e=()=>{At(),ie()};e(),addEventListener(ot,e),addEventListener("storage",At)}async function ie(){return Ct===null&&k().isUnsent&&D()&&(Ct=new Promise(e=>{let t=async()=>{let n=await _n(s);n!==St&&(s.connection.stop(),Ct=null,e((n==null?void 0:n.message)??""))},s=new G({opened:t,failed:()=>{}})})),Ct??""}async function _n(e){for(;k().isUnsent&&e.card;){let{colorblind:t,shapes:s}=k(),n={colorblind:t,shapes:s},{refusal:o}=await e.ask({type:"set_peg_style",style:n},e.card);if(o)return o;k().colorblind===t&&k().shapes===s&&O(n)}return null}function at(e){return e[e.length-1]}function S(e,t,s=[]){let n=(t==null?void 0:t.exact)??0,o=(t==null?void 0:t.partial)??0;if(e.by_place&&t)return i`
<span class="keys counted" aria-hidden="true">
${n}<span class="key exact"></span>${o}<span class="key partial"></span>
</span>`;let r=Array(e.pegs).fill("hole");return r.fill("exact",0,n).fill("partial",n,n+o),t&&n+o===0&&e.miss_mark&&(r[0]="none"),i`
<span class="keys" data-keys=${e.keys} aria-hidden="true">
${r.map((a,l)=>i`<span class="key ${a}" ?data-lit=${s.includes(l+1)}></span>`)}
</span>`}function Br(e,t){let s=at(t.rows);return s===void 0?h:i`${S(e,s.clue)}<span class="unseen">${Et(s)}</span>`}function Et(e){return e.clue===null?"out of time":e.clue.spoken||e.clue.text}function rs(e){var o,r;let n=((((o=e.clue)==null?void 0:o.text)??Et(e)).match(/[^,]+,?/g)??[]).map(a=>i`<span class="phrase">${a.trim()}</span> `);return(r=e.clue)!=null&&r.spoken?i`
<span aria-hidden="true">${n}</span>
<span class="unseen">${e.clue.spoken}</span>`:n}function Hr(e){if(e.by_place)return i`
<p class="legend">
${j("mark exact","Tick:",e.exact_meaning)}
${j("mark partial","Arrows:",e.partial_meaning)}
${j("mark miss","Dash:",e.miss_meaning)}
</p>`;let[t,s]=e.keys==="flags"?["Green:","Yellow:"]:["Black:","White:"],n=(o,r)=>/^[xo]$/.test(o)?`${o} = ${r}`:r;return i`
<p class="legend" data-keys=${e.keys}>
${j("key exact",t,n(e.exact_mark,e.exact_meaning))}
${j("key partial",s,n(e.partial_mark,e.partial_meaning))}
${e.miss_mark?j("key none",`${e.miss_mark}:`,e.miss_meaning):h}
</p>`}function j(e,t,s){return i`<span><span class=${e} role="img" aria-label=${t}></span>${s}</span>`}function is(e){return e.by_place?{...e,by_place:!1,miss_mark:""}:e}function Dr(e){let t="";return s=>{s!==t&&(t=s,e(s))}}var xn=["repeats","clues"];async function Gr(){try{return await(await fetch("/catalog.json")).json()}catch{return null}}function as(e,t,s,n){var l;let o=c=>n(c.target.value),r=t.map(c=>i`
<option value=${c.value} .selected=${c.value===s}>${c.label}</option>`),a=(l=t.find(({value:c})=>c===s))==null?void 0:l.description;return i`
<label class="field">${e}
<select aria-label=${e} @change=${o}>${r}</select>
${a?i`<small class="help">${a}</small>`:h}
</label>`}function An(e){for(let t of document.querySelectorAll("details"))t.contains(e)&&(t.open=!0)}var cs=class{rules;settings={};#t={rules:{},settings:{}};#e=new Set;#s;#n;#o;constructor(t,s,n){this.#s=t,this.#o=s,this.#n=(n==null?void 0:n.settings)??{},this.rules={preset:(n==null?void 0:n.sheet.preset)??t.presets[0].name};for(let o of t.fields.filter(({part:r})=>r==="rules")){let r=(n==null?void 0:n.sheet[o.key])??null;r!==null&&r!==this.#a(o)&&(this.rules[o.key]=r)}}get hasChanges(){return Object.keys({...this.#t.rules,...this.#t.settings}).length>0}get mode(){return this.settings.mode??this.#n.mode}choosePreset(t){this.rules={preset:t,...this.#t.rules},this.#o()}startFrom(t){this.settings={...t,...this.#t.settings},this.#d()}draw(t,s){return i`
${this.#r()}
${this.drawFields(t.filter(({more:n})=>!n))}
<details>
<summary>More</summary>
<div class="stack">${this.drawFields(t.filter(({more:n})=>n))}${s}</div>
</details>`}drawFields(t){let s=t.some(({scope:o})=>o==="room"),n=t.filter(({scope:o})=>!s||o!=="solo");return i`<div class="fields">${n.map(o=>this.#m(o))}</div>`}#r(){let t=this.#s.presets.map(({name:s,summary:n,description:o})=>({value:s,label:`${n} (${s})`,description:`${n}. ${o}`}));return as("Rules",t,this.rules.preset,s=>this.choosePreset(s))}get#i(){let{presets:t}=this.#s;return t.find(({name:s})=>s===this.rules.preset)??t[0]}#a({key:t,default:s}){let n=this.#i,{pegs:o,colors:r,symbols:a,repeats:l}=this.rules;if(t==="guesses"){let c=r||!a,u=`${o??n.pegs}x${r??n.colors}`;return c?this.#s.usual_guesses[this.#i.name][u]??null:null}return t==="guess_repeats"?l??n.guess_repeats:n[t]??s}#c({part:t,key:s,default:n}){return t==="rules"?this.rules[s]??null:{[s]:n,...this.#n,...this.settings}[s]}#u(t,s){let{part:n,key:o}=t,r=xn.includes(o)&&s===this.#a(t);for(let a of[this[n],this.#t[n]])a[o]=r?null:s,delete a[t.resets];this.#d(),this.#o()}#d(){for(let{key:t}of this.#s.fields.filter(s=>this.#l(s)))delete this.settings[t]}#l({only_in_mode:t}){return t!==""&&t!==this.mode}#m(t){let s=this.#c(t);if(this.#l(t))return h;if(t.key==="guess_repeats"&&(this.rules.repeats??this.#i.repeats))return h;switch(t.kind){case"choice":return as(t.label,t.choices,s??this.#a(t),n=>this.#u(t,n));case"switch":return this.#y(t,!!(s??this.#a(t)));case"text":return this.#h(t,s);default:return this.#f(t,s)}}#h(t,s){let n=o=>this.#u(t,o.target.value.trim()||null);return i`
<label class="field">${t.label}
<input aria-label=${t.label} autocomplete="off" autocapitalize="characters"
spellcheck="false" placeholder=${this.#p(t)}
.value=${String(s??"")} @change=${n}>
<small class="help">${t.help}</small>
</label>`}#p(t){return t.part==="settings"?t.only_in_mode?t.least:"off":this.rules[t.resets]?"auto":this.#a(t)??"auto"}#y(t,s){return i`
<label class="switch">
<input type="checkbox" .checked=${s} @change=${()=>this.#u(t,!s)}>
<span>${t.label} <small class="help">${t.help}</small></span>
</label>`}#f(t,s){let n=u=>{let d=u.target;this.#u(t,d.value===""?null:d.valueAsNumber)},o=u=>{An(u.target),this.#e.add(t.key),this.#o()},r=()=>{this.#e.delete(t.key),this.#o()},a=i`<small class="help">${t.help}</small>`,l=`${t.label} must be a whole number from ${t.least} to ${t.most}.`,c=i`<small class="help bad" role="alert">${l}</small>`;return i`
<label class="field number">${t.label}
<input type="number" inputmode="numeric" aria-label=${t.label} title=${t.help}
min=${t.least??h} max=${t.most??h}
placeholder=${this.#p(t)}
.value=${String(s??"")} @input=${r} @change=${n}
@invalid=${o}>
${this.#e.has(t.key)?c:h}
${t.part==="settings"?a:h}
</label>`}};var zr=5;function Sn(e,t,s,{isCited:n,highlights:o=[],isDiscussed:r,onPegClick:a}={}){var g;let l=o.filter(y=>y.row===s),c=l.flatMap(y=>y.pegs),u=l.flatMap(y=>y.marks),d=Array(e.pegs).fill(t.clue?vt:st),m=((g=t.clue)==null?void 0:g.places)??"",f=(y,ht)=>b(e,y,{mark:m[ht],isLit:c.includes(ht+1),isMarkLit:u.includes(ht+1),onClick:a?()=>a(ht,y):void 0});return i`
<li class="row played" ?data-missed=${!t.clue} ?data-cited=${n||l.length>0}
?data-lit-pegs=${c.length>0} ?data-discussed=${r}>
<span class="turn">${s}</span>
${w(e,t.code?[...t.code]:d,f)}
${m?h:S(e,t.clue,u)}
<span class="words">
${m?i`<span class="unseen">${Et(t)}</span>`:rs(t)}
${t.note?i`<bdi class="note">${t.note}</bdi>`:h}
</span>
</li>`}function Vr(e,t,s,n){return i`
<li class="row sent" ?data-tried=${s===null}>
<span class="turn">${s}</span>
${w(e,[...t])}
${Tt(e)}
<span class="words">${n}</span>
</li>`}function Cn(e,t){return i`
<li class="row" aria-hidden="true">
<span class="turn">${t}</span>
${w(e,Array(e.pegs).fill(st))}
${Tt(e)}
</li>`}function Tt(e){return e.by_place?h:S(e,null)}function Xr({rules:e,round:t},s,n){let o=s.rows.slice(-n),r=En(s)-o.length+1,a=o.map((g,y)=>Sn(e,g,r+y)),c=s.rows.some(g=>g.clue)?ls(s):t==null?void 0:t.boards.some(ls);for(;!s.finished&&a.length<Math.min(n,e.guesses);)a.push(Cn(c?is(e):e,r+a.length));let u=r-1,d=`${u} earlier ${u===1?"row":"rows"} not shown`,m=s.finished||a.length>=e.guesses,f=i`<p class="shortened">${a.length} of ${e.guesses} rows shown</p>`;return i`
${u>0?i`<p class="shortened">${d}</p>`:h}
<ol class="rows small" ?data-clues-only=${c}>${a}</ol>
${u>0||m?h:f}`}function En(e){return e.rows_left_out+e.rows.length}function ls({rows:e}){return e.some(t=>t.clue&&!t.code)}function Jr(e){return(e==null?void 0:e.boards.some(({code:t})=>t))??!1}function Zr({team:e}){return e.length>0}var Tn=7;function ni(e,t,s,n){let o=(r,a)=>b(t,r,{held:e.draft.held.includes(a),onClick:()=>e.edit(l=>l.takeBack(a))});return i`
<li class="row current" aria-current="step">
<span class="turn">${s}</span>
${w(t,e.draft.pegs,o)}
${Tt(t)}
<span class="words">${n.replace(/:$/,"")}</span>
</li>`}function oi(e,t){let s=t.symbols.length,n=s>Tn?Math.ceil(s/2):s,o=t.symbols.map(({symbol:r})=>{let a=e.draft.crossed.includes(r),l=c=>{c.preventDefault(),e.edit(u=>u.toggleCrossed(r))};return i`
<button class="swatch" aria-label=${H(t,r)} ?data-crossed=${a}
title=${a?"crossed off":h} data-harmless @contextmenu=${l}
@click=${()=>e.edit(c=>c.place(r))}>${b(t,r)}</button>`});return i`
<div class="palette" role="group" aria-label="Pegs" .style=${`--columns: ${n}`}>
${o}
</div>`}function ri(e,t){let s=e.draft.isFull&&e.draft.sent===null;return i`
<div class="answer">
<button data-harmless @click=${()=>e.edit(n=>n.takeBackLast())}>
Delete
</button>
<button class="primary" data-action=${t.kind} data-enter ?data-unready=${!s}
?data-harmless=${e.draft.isUntouched&&!s}
@click=${()=>e.answer()}>${t.button}</button>
</div>`}function ci({name:e,color:t},s=""){return i`<bdi class="name" ?data-team=${t}
.style=${t?`--team: ${t}; ${s}`:s}>${e}</bdi>`}function Rn({name:e,extras:t}){return t?`${e} (${t})`:e}function li({players:e},{seat:t,team:s}){var n;return s.length===0?((n=e.find(o=>o.seat===t))==null?void 0:n.extras)??"":Nn(e.filter(o=>s.includes(o.seat)))}function Nn(e){return e.map(Rn).join(", ")}function hi(e){return e?i`<small class="small-print"><bdi>${e}</bdi></small>`:h}var Rt=5;function pi(e){let t=[...(e==null?void 0:e.children)??[]];if(e===null||t.length===0)return;let s=at(t.filter(d=>d.matches(".played, .sent, .current")))??t[0],n=t.filter(d=>d.matches("[data-cited]")),o=[...new Set([...n,s])],r=o.reduce((d,m)=>d+m.offsetHeight,0),a=s.matches("[data-discussed]")?[s]:n;e.style.removeProperty("--spare");let l=r+2*Rt<=e.clientHeight?o:a,c=l.slice(0,-1);On(t,c),c.length>0&&(e.scrollTop=0),Ln(e,at(l)??s);let u=t.filter(d=>!l.includes(d));for(let d of c)Mn(e,d,u)}function Mn(e,t,s){let n=t.getBoundingClientRect().bottom,r=s.map(a=>a.getBoundingClientRect()).find(({top:a,bottom:l})=>a+1<n&&n<l-1);r&&(e.style.setProperty("--spare",`${r.height}px`),e.scrollTop+=r.bottom-n)}function On(e,t){let s=-Rt;for(let n of e){let o=t.includes(n);n.toggleAttribute("data-pinned",o),n.style.top=o?`${s}px`:"",s+=o?n.offsetHeight:0}}function Ln(e,t){let s=t.getBoundingClientRect(),n=e.getBoundingClientRect(),o=Math.max(0,s.bottom+Rt-n.bottom),r=Math.max(0,n.top-s.top+Rt);e.scrollTop+=o-r}function mi(){let e=document.getElementById("chat-log");e==null||e.scrollTo({top:e.scrollHeight})}var In=4e3,hs=0,ct=null;function $i({text:e,url:t,isMain:s}){let n=[e,t].filter(Boolean).join(`
`),o={text:e||void 0,url:t||void 0},r=a=>a.currentTarget;return i`
<div class="share">
<button type="button" class=${s?"primary":""}
@click=${a=>Pn(r(a),o,n)}>Share</button>
<button type="button" @click=${a=>Hn(r(a),n)}>Copy</button>
<div class="share-answer" aria-live="polite"></div>
</div>`}async function Pn(e,t,s){try{await navigator.share(t)}catch(n){let o=n instanceof DOMException&&n.name==="AbortError";Nt(e,o?h:Bn(s))}}function Bn(e){let t=encodeURIComponent(e.replace(/\n/g,`\r
`));return i`
<a class="button" href="sms:?&body=${t}">Text message</a>
<a class="button" href="mailto:?subject=Mastermind&body=${t}">E-mail</a>
<p class="muted">For another app, use Copy and paste it there.</p>`}async function Hn(e,t){try{await navigator.clipboard.writeText(t)}catch{if(!Fn(e,t)){let s=i`<textarea readonly rows="3" .value=${t}></textarea>`;Nt(e,i`<label class="field">Select this, and copy it yourself. ${s}</label>`);return}}Nt(e,i`<p class="copied">Copied</p>`),hs=setTimeout(()=>Nt(e,h),In)}function Fn(e,t){let s=document.createElement("textarea");s.className="unseen",s.value=t,s.readOnly=!0,e.after(s),s.focus({preventScroll:!0}),s.setSelectionRange(0,t.length);let n=document.execCommand("copy");return s.remove(),e.focus({preventScroll:!0}),n}function Nt(e,t){var s;clearTimeout(hs),ct&&_(h,ct),ct=(s=e.parentElement)==null?void 0:s.lastElementChild,_(t,ct),t!==h&&ct.scrollIntoView({block:"nearest"})}var us=/^[A-Z0-9]$/,Dn=/^(?:Key|Digit)(.)$/;function wi({target:e,ctrlKey:t,metaKey:s,altKey:n}){return!(t||s||n||e.closest("input"))}function vi(e,t,s){var r;let n=s.target,o=Wn(t,s);if(s.key==="Enter"&&!n.closest("button, a"))(r=(document.querySelector("dialog[open]")??document).querySelector("[data-enter]"))==null||r.click();else if(e.isComposing&&s.key==="Backspace")e.edit(a=>a.takeBackLast());else if(e.isComposing&&ds(t,o))e.edit(a=>a.place(o));else if(e.isComposing&&us.test(o))e.notify({text:`There is no peg "${o}". Choose one of those below.`,tone:"bad"});else return;Un(s)}function Un(e){e.preventDefault(),e.target.blur()}function ki(e){var s;let t=e.target.closest("button");t&&!t.form&&(e.preventDefault(),(s=document.activeElement)==null||s.blur())}function Wn(e,{key:t,code:s}){var o;let n=t.toUpperCase();return ds(e,n)||us.test(n)?n:((o=Dn.exec(s))==null?void 0:o[1])??n}function ds(e,t){return e.symbols.some(s=>s.symbol===t)}function ae(e){return[p.recall(`pass:${e}`)??[]].flat()}function Gn(e,t){let s=ae(e),n=s.find(({card:r})=>r===t.card),o=s.filter(r=>r.card&&r!==n);p.remember(`pass:${e}`,[...o,{...n,...t}])}function Si(e,t){let s=ae(e).filter(n=>n.card!==t);p.remember(`pass:${e}`,s)}function Ci(e){return $.recall(`visit:${e}`)??{}}function jn(e,t){$.remember(`visit:${e}`,t)}function ps({room:e,token:t,card:s,server:n}){kt({server:n,card:s}),Gn(e,{token:t,card:s,server:n}),jn(e,{card:s,seated:!0}),p.remember("last-room",e)}function lt(){let e=p.recall("last-room");return ae(e).some(({token:t})=>t)?String(e):null}function Ei(e){lt()===e&&p.remember("last-room",null)}function ms(e){$.remember("walk-in",e)}function Ti(e){let t=$.recall("walk-in");return t&&$.remember("walk-in",null),t===`/${e}`}var Mt=class{mine=null;offered=null;typed="";mistake="";problem="";isShown=!1;isChecking=!1;#t;#e;constructor(t,s,n){this.step=t,this.options=s,this.#t=s.link,this.#e=n,this.asker=new G({opened:()=>{this.#s()},failed:n.redraw})}get card(){let{inRoom:t}=this.options;return(t==null?void 0:t.server)===this.asker.server?t.card:this.asker.card}get mayHaveResults(){return this.asker.server!==null&&this.card===void 0||U(this.card)?!1:this.mine===null||this.mine.has_results||this.mine.has_clubs}goTo(t){this.step=t,this.isShown=!1,this.#e.redraw()}toggleShown(){this.isShown=!this.isShown,this.#e.redraw()}async tryTyped(t){this.typed=t,await this.#r(t),this.offered!==null&&this.mine===null&&await this.#n(),!(this.offered===null||this.step!=="type")&&(this.offered.member?this.goTo("member"):this.isReplacing&&(this.mayHaveResults||lt()!==null)?this.goTo("take"):this.take())}get isReplacing(){var t;return this.card!==void 0&&this.card!==((t=this.offered)==null?void 0:t.card)}take(){var n,o;let{offered:t,asker:s}=this;t===null||s.server===null||(t.card!==this.card&&es(s.server,t.card),t.peg_style&&O(t.peg_style),t.member&&Qe(t.card,t.member.name),(this.typed||t.member)&&yt(t.card),this.#e.close(),(o=(n=this.options).onChange)==null||o.call(n,t))}turnDown(){this.offered=null,this.typed="",this.goTo("type")}forget(){var t,s;it(),this.#e.close(),(s=(t=this.options).onChange)==null||s.call(t,null)}async#s(){var t;((t=this.mine)==null?void 0:t.card)!==this.card&&(this.mine=null,this.isShown=!1),await this.#n(),this.#t!==void 0&&await this.#o(this.#t),this.#e.redraw()}async#n(){if(this.card!==void 0){let{replies:t,refusal:s}=await this.asker.ask({type:"show_card"},this.card);this.mine=t[0]??this.mine,this.problem=(s==null?void 0:s.message)??""}}async#o(t){await this.#r(t),this.asker.connection.isOpen&&(this.#t=void 0,this.offered===null?this.step="type":this.offered.member?this.step="member":this.offered.card===this.card&&this.take())}async#r(t){this.isChecking=!0,this.mistake="",this.#e.redraw();let{replies:s,refusal:n}=await this.asker.ask({type:"show_card"},t);this.isChecking=!1,this.offered=s[0]??null,this.mistake=(n==null?void 0:n.message)??"",this.#e.redraw()}};function fs(e){let t=e.base64?Uint8Array.from(atob(e.text),n=>n.charCodeAt(0)):e.text,s=document.createElement("a");s.href=URL.createObjectURL(new Blob([t],{type:e.media_type})),s.download=e.name,s.click(),setTimeout(()=>URL.revokeObjectURL(s.href),6e4)}var gs="My Mastermind card",ys=["Keep it secret. Anyone who has it can play as you, and see or delete your results.",`To use it, open the game's front page, choose "I have a card", and type it in.`,"That works even when the game has a new address."];function ce({card:e,qr:t}){let s=e.split("-").map(n=>i`<span>${n}</span> `);return i`
<div class="card-face">
<p class="code">${s}</p>
${Ge(t,"QR code of your card")}
</div>`}function $s({card:e,link:t}){let s=[gs,"",e,"",...ys,"",t??"",""].join(`
`);fs({name:"mastermind-card.txt",media_type:"text/plain",text:s})}function bs(e,t){var o;(o=document.querySelector(".printout"))==null||o.remove();let s=document.createElement("div");s.className="printout";let n=ys.map(r=>i`<p>${r}</p>`);_(i`<h1>${gs}</h1>${ce(e)}${n}`,s),document.body.prepend(s),t.then(()=>s.remove()),print()}var Yn={mine:{title:"My card",draw:zn},type:{title:"I have a card",draw:Zn},take:{title:"Use this card?",draw:Qn},member:{title:"Is this you?",draw:to},forget:{title:"Not you?",draw:eo}},qn="This browser's card has results. Without a copy of it, nobody can get them back.",Kn="This browser's card leads a club. Without a copy of it, you are locked out of that club.",le=i`<p class="muted" role="status">Asking the server…</p>`;async function Y(e,t={}){let s=new v,n=()=>{let{title:r,draw:a}=Yn[o.step],l=i`
<div class="sheet-body my-card">
${ft(o.asker.connection)}
${a(o,s)}
</div>`;s.show(r,l)},o=new Mt(e,t,{redraw:n,close:()=>s.close()});n(),await s.closed,o.asker.connection.stop()}function zn(e,t){let s=i`
<div class="choices others">
<button @click=${()=>e.goTo("type")}>I have a card</button>
<button @click=${()=>e.goTo("forget")}>Not me</button>
</div>`;return i`
<p>Your card tells the game who you are. It brings back your results and your seat, on any device.</p>
<p>
<strong>It is a secret, like a password.</strong>
Anyone who sees it can play as you, and see or delete your results.
</p>
${e.mine?Xn(e,e.mine,t):Vn(e)}
${e.options.inRoom?h:s}
${Jn()}`}function Vn({asker:e,card:t,problem:s}){return s?i`<p class="bad" role="alert">${s}</p>`:e.server!==null&&t===void 0?i`<p class="muted">This browser has no card yet. You get one when you first play.</p>`:le}function Xn(e,t,s){let n=r=>()=>{yt(t.card),r()},o=i`
${ce(t)}
<p class="muted">Scan it with your other device, or type it there under "I have a card".</p>
<button @click=${n(()=>s.close())}>I have written it down</button>`;return i`
<button class="primary" @click=${()=>e.toggleShown()}>
${e.isShown?"Hide my card":"Show my card"}
</button>
${e.isShown?o:h}
<p>Keep a copy. This browser forgets your card when the game's address changes.</p>
<div class="choices">
<button @click=${n(()=>bs(t,s.closed))}>Print it</button>
<button @click=${n(()=>$s(t))}>Save it as a file</button>
</div>`}function Jn(){let e=xt();return e.length===0?h:i`
<details>
<summary>Show old cards that this server does not know</summary>
<ul>${e.map(t=>i`<li class="address">${t}</li>`)}</ul>
</details>`}function Zn(e){return i`
<form class="stack" method="dialog" @submit=${s=>{s.preventDefault();let n=new FormData(s.target);e.isChecking||e.tryTyped(String(n.get("card")))}}>
<label class="field">Your card
<input name="card" required autofocus autocomplete="off" autocorrect="off"
autocapitalize="characters" spellcheck="false" enterkeyhint="go"
placeholder="XXXX-XXXX-XXXX-XXXX" aria-describedby="card-help"
aria-invalid=${e.mistake!==""} .value=${e.typed}>
</label>
<p id="card-help" class="help">
Type it, or paste a link that has it, even an old link. Capitals and spaces do not matter.
Or scan it with this device's camera app.
</p>
${e.mistake?i`<p class="bad" role="alert">${e.mistake}</p>`:h}
<button class="primary" ?data-unready=${e.isChecking}>Use this card</button>
</form>`}function Qn(e,t){if(e.offered===null)return le;let s=i`
<p>This browser has another card already. It will forget that one, with its name and seats.</p>
${he(e)}`;return i`
<p>Only use a card that is your own. Whoever has it can see all that you play with it.</p>
${e.isReplacing?s:h}
<div class="choices">
<button @click=${()=>t.close()}>Cancel</button>
<button class="primary" @click=${()=>e.take()}>Yes, it is mine</button>
</div>`}function to(e){var s;let t=(s=e.offered)==null?void 0:s.member;return i`
<p class="member-name" translate="no" dir="auto">${t==null?void 0:t.name}</p>
<p class="member-club"><bdi>${t==null?void 0:t.club}</bdi></p>
${e.isReplacing?he(e):h}
<div class="choices">
<button @click=${()=>e.turnDown()}>No</button>
<button class="primary" autofocus @click=${()=>e.take()}>Yes</button>
</div>`}function eo(e,t){let{asker:s,card:n,mine:o,problem:r}=e;if(!(o!==null||r!==""||s.server!==null&&!n)&&s.connection.failures===0)return le;let l=i`
<p class="bad strong" role="alert">
It will also forget a card for another server that had this address. That card may have results.
</p>`;return i`
<p>This browser will forget its card, name and seats, so that the next person starts afresh.</p>
${he(e)}
${s.server!==null&&Ze(s.server)?l:h}
<div class="choices">
<button @click=${()=>t.close()}>Cancel</button>
<button class="danger" @click=${()=>e.forget()}>Forget the card</button>
</div>`}function he(e){return e.mayHaveResults?e.mine===null?i`
<p class="bad strong" role="alert">
This browser's card may have results. Without a copy of it, nobody can get them back.
</p>`:i`
<p class="bad strong" role="alert">
${e.mine.has_clubs?Kn:qn}
</p>
<button @click=${()=>e.goTo("mine")}>Save that card first</button>`:h}function ws(e){return i`<button @click=${()=>{it(),e(),Y("type",{onChange:e})}}>Next pupil</button>`}function vs(){let e=_t();return e?i`<p class="bad" role="alert">${e}</p>`:h}function ue(e){return e.clubs.length>0||!_t()?e.clubs.map(t=>so(e,t)):i`
<div class="card my-club">
${vs()}
<button @click=${()=>e.showCard("type")}>Type a new card</button>
</div>`}function so(e,{club:t,title:s,member:n,rooms:o,due:r}){let a=i`
<div>
<h2>Hello, <bdi translate="no">${n}</bdi></h2>
${ws(()=>e.app.route())}
</div>`;return i`
<div class="card my-club">
${n?a:h}
${o.map(l=>ks(l,"primary"))}
${r.map(l=>ks(l,""))}
<a class="button" href="/club/${t}"><span>Go to <bdi>${s}</bdi></span></a>
</div>`}function ks({label:e,path:t,note:s},n){return i`
<a class="button ${n}" href=${t} data-subject=${t} @click=${()=>ms(t)}>
<bdi>${e}</bdi> <small>${s}</small>
</a>`}var no=2e3,oo=3e3,_s="Welcome back! Your card worked. You can carry on where you left off.",xs="Player",ro=["bad_name","too_long"],Ot=class{rooms=null;clubs=[];problem="";opening=null;hasResults=!!p.recall("has-results");welcome=$.recall("welcome");newGame=null;#t=!1;#e=null;#s=null;#n=!1;#o;#r;constructor(t){this.app=t,this.connection=new W({opened:()=>this.#u(),received:s=>this.#p(s),failed:()=>t.redraw()}),this.connection.start(),this.#o=setInterval(()=>this.#d(),no),this.#r=setInterval(()=>this.#m(),oo),addEventListener("storage",this.#l),document.title="Mastermind",this.welcome&&$.remember("welcome",null),location.search==="?play"&&(history.replaceState(null,"","/"),this.playComputer())}close(){var t;this.#t=!0,(t=this.newGame)==null||t.close(),this.connection.stop(),clearInterval(this.#o),clearInterval(this.#r),removeEventListener("storage",this.#l)}get card(){return M(this.connection.server)}async showNewGame(t){let{NewGameSheet:s}=await this.app.part("new-game");this.#t||(this.problem="",this.newGame??=new s(this),this.newGame.show(t))}async showCard(t){await Y(t,{onChange:s=>this.#i(s)}),this.app.redraw()}#i(t){t&&!t.member&&$.remember("welcome",_s),scrollTo(0,0),this.app.route(),this.app.announce(t?_s:"The card is forgotten.")}playComputer({role:t="breaker",rules:s,settings:n}={},o=void 0){let r=p.recall("name")||xs,a=o?[{type:"add_computer",level:o}]:[],l={name:r,role:t,rules:s,settings:{...n,solo:!0}};this.open(l,...a,{type:"start"})}open(t,...s){this.opening=[{type:"create",...t,features:os},...s],this.problem="",this.app.redraw(),this.connection.isOpen&&this.#a()}giveUp(){this.connection.isOpen||(this.opening=null),this.problem="",this.app.redraw()}async#a(){if(this.opening===null)return;let{name:t,settings:s}=this.opening[0];for(let n of this.opening){let o=await this.#c(n);if(s.solo&&ro.includes((o==null?void 0:o.code)??"")&&(o=await this.#c({...n,name:xs})),o){this.problem=o.message;break}}this.opening=null,this.#e&&!s.solo&&!s.local&&p.remember("name",t),this.#e?(scrollTo(0,0),this.app.go(`/${this.#e}`)):this.app.redraw()}#c(t){let{connection:s}=this;return t.type==="create"?ts(s,t):s.request(t)}#u(){this.rooms!==null&&this.app.reloadIfStale(),this.card===void 0?this.hasResults=!1:this.#h("show_card"),N(()=>this.app.redraw()),this.#d(),this.#a()}#d(){document.visibilityState==="visible"&&this.connection.request({type:"list"})}#l=()=>{this.#s&&this.#s.card!==this.card&&(this.#s=null,this.clubs=[],N(()=>this.app.redraw()))};#m(){var t;this.#l(),(t=this.#s)!=null&&t.has_clubs?this.#h("list_clubs"):this.#s===null&&U(this.card)&&this.#h("show_card")}async#h(t){let{card:s,connection:n}=this,o=t==="list_clubs"&&document.visibilityState!=="visible";if(this.#n||this.opening!==null||o)return;this.#n=!0;let r=await n.request({type:t,card:s});this.#n=!1,(r==null?void 0:r.code)==="bad_card"&&s===this.card&&U(s)?(rt(n.server,r),this.#l(),N(()=>this.app.redraw())):r===null&&t==="show_card"&&this.#s!==null&&this.#m()}#p(t){t.type==="rooms"?(this.rooms=t.rooms,N(()=>this.app.redraw())):t.type==="seated"?(this.#e=t.room,ps(t)):t.type==="clubs"&&this.#s!==null?(this.clubs=t.clubs,N(()=>this.app.redraw())):t.type==="card"&&t.card===this.card&&(this.#s=t,this.hasResults=t.has_results,p.remember("has-results",t.has_results),N(()=>this.app.redraw()))}};function As(e){let t=[String(e.rules.preset),e.players===1?"1 player":`${e.players} players`,e.playing?"playing":"waiting"];return e.open||t.push("no free seats"),e.password&&t.push("password"),e.members_only&&t.push("members only"),t.join(" · ")}var io=" *[A-Za-z0-9]{1,12} *",Ss=4;function Es(e){return i`
<section class="card friends" aria-labelledby="friends-title">
<h2 id="friends-title">With friends</h2>
<form class="code-box" @submit=${s=>{s.preventDefault();let n=new FormData(s.target).get("code");e.app.go(`/${String(n).trim().toUpperCase()}`)}}>
<label class="field">Room code
<input name="code" required pattern=${io} autocomplete="off"
title="The letters on the host's screen"
autocapitalize="characters" spellcheck="false" enterkeyhint="go">
</label>
<button>Join</button>
</form>
<div class="pair">
<button aria-haspopup="dialog" @click=${()=>e.showNewGame("room")}>Open a room</button>
<a class="button" href="/challenge">Send a challenge</a>
</div>
${ao(e.rooms)}
</section>`}function ao(e){if(e===null)return i`<p class="help">Looking for open rooms…</p>`;let t="To join a class, use its room code or its QR code.";if(e.length===0)return i`<p class="help">No room is listed yet. ${t}</p>`;let s=e.slice(Ss),n=i`<details><summary>More rooms</summary>${Cs(s)}</details>`;return i`
<h3>Open rooms</h3>
${Cs(e.slice(0,Ss))}
${s.length>0?n:h}
<p class="help">${t}</p>`}function Cs(e){let t=e.map(s=>i`
<li>
<a href="/${s.room}" data-subject=${s.room}>
<strong class="code">${s.room}</strong>
<bdi class="name">${s.owner}</bdi>
<small class="muted">${As(s)}</small>
</a>
</li>`);return i`<ul class="room-list">${t}</ul>`}var Rs="Colors and shapes",co={R:"red",Y:"yellow",B:"blue",G:"green",P:"purple",W:"white",O:"orange",C:"cyan",M:"magenta",L:"lime",T:"teal",K:"black"},Ts={symbols:Object.entries(co).map(([e,t])=>({symbol:e,name:t}))};function Ns(){return i`<button @click=${lo}>${Rs}</button>`}async function lo(){let e=new v,t="",s=()=>e.show(Rs,ho(n,t)),n=async r=>{O({...k(),...r,isUnsent:!0}),s(),t=await ie(),s()},o=new B;o.add(window,"storage",s),s(),await e.closed,o.removeAll()}function ho(e,t){let s=(r,a)=>i`
<label class="switch">
<input type="checkbox" .checked=${k()[r]} @change=${()=>e({[r]:!k()[r]})}>
${a}
</label>`,n=Ts.symbols.map(({symbol:r,name:a})=>i`
<li><span class="pegs" aria-hidden="true">${b(Ts,r)}</span>${a}</li>`),o=i`<p class="bad" role="alert">Only this browser has your choice. ${t}</p>`;return i`
<div class="sheet-body">
<p>Do some pegs look alike? Try one of these, or both.</p>
<div>
${s("colorblind","Colors for color blindness")}
${s("shapes","A shape on each peg")}
</div>
<ul class="peg-samples">${n}</ul>
${t?o:h}
<p class="help">Only you see this. Your card brings it to your other devices.</p>
</div>`}var Lt={pegs:4,symbols:[{symbol:"R",name:"red"},{symbol:"Y",name:"yellow"},{symbol:"B",name:"blue"},{symbol:"G",name:"green"},{symbol:"P",name:"purple"},{symbol:"W",name:"white"}]},Ms="RYBG",uo=[{text:"A black mark means right color, right place. Here that is the red peg.",guess:{code:"RPPP",exact:1,partial:0}},{text:"A white mark means right color, wrong place. Here that is the green peg.",guess:{code:"GPPP",exact:0,partial:1}},{text:"A clue never says which pegs it means. Compare your rows to work it out.",guess:{code:"RBYP",exact:1,partial:2}},{text:"All black: you win! Try to get there in few guesses.",guess:{code:Ms,exact:4,partial:0}}];function po(e){let t=new v,s=()=>{t.close(),e==null||e()},n=i`
<div class="sheet-body how-to-play" tabindex="0" role="document" .style=${Je(Lt)}>
<section>
<p>Find the hidden code. Each guess earns a clue. Say the code is:</p>
<div class="picture code">${w(Lt,[...Ms])}</div>
</section>
${uo.map(mo)}
${e?i`<button @click=${s}>This game's rules</button>`:h}
</div>`;t.show("How to play",n)}function mo({text:e,guess:{code:t,exact:s,partial:n}}){let o=`${s} black, ${n} white`;return i`
<section>
<div class="picture">
${w(Lt,[...t])}
${S(Lt,{exact:s,partial:n})}
<span>${o}</span>
</div>
<p>${e}</p>
</section>`}function Os(){return i`<button @click=${()=>po()}>How to play</button>`}function Is(e){let t=[It("Choose the game",()=>e.showNewGame("solo")),It("Pass and play",()=>e.showNewGame("local")),L("Puzzles","/puzzle"),L("Training","/train"),L("Let the computer guess your code","/maker"),L("Help at a real board","/assist"),L("Run a club or class","/club")],s=[L("Your matches","/my/matches"),It("My card",()=>e.showCard("mine"))],n=[Os(),Ns(),L("Statistics","/stats"),...D()?[It("I have a card",()=>e.showCard("type"))]:[],...e.card===void 0?[]:s];return i`<nav aria-label="Everything else">${Ls("More to play",t)}${Ls("For you",n)}</nav>`}function Ls(e,t){return i`<div><h2>${e}</h2><ul>${t.map(s=>i`<li>${s}</li>`)}</ul></div>`}function L(e,t){return i`<a class="button" href=${t}>${e}</a>`}function It(e,t){return i`<button aria-haspopup="dialog" @click=${t}>${e}</button>`}var fo="M6.5 4v12l10-6z",go="M10 5.5C8 4 5 3.5 2 4v11c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5V4c-3-.5-6 0-8 1.5v11",yo="M3 4.5h14V17H3zM3 9h14M7 2v4M13 2v4";function Ps(e){let t=new Ot(e),s=!1;return{draw:()=>$o(t),settle:()=>{var o,r;(o=t.newGame)==null||o.redraw(),s||(s=!0,(r=document.querySelector("h1"))==null||r.focus({preventScroll:!0}))},close:()=>t.close()}}function $o(e){var c;let{card:t,hasResults:s}=e,n=e.clubs.some(({member:u})=>!u),o=t&&(s||n),r=lt(),a=e.clubs.some(({rooms:u})=>u.some(({path:d})=>d===`/${r}`)),l=i`<a class="button way-back" href="/${r}">Back to your game in ${r}</a>`;return i`
<div class="home">
<header>
<h1 tabindex="-1">${je()}</h1>
<p class="muted greeting">Can you break the secret code?</p>
${e.welcome?i`<p class="card good strong">${e.welcome}</p>`:h}
${D()?ue(e):[ue(e),bo(e)]}
${r&&!a?l:h}
${o?We(t,()=>e.showCard("mine"),{isLeader:n}):h}
${(c=e.newGame)!=null&&c.isShown?h:wo(e)}
</header>
<main>
<div class="doors">${vo(e)}</div>
${Es(e)}
</main>
${Is(e)}
</div>`}function bo(e){return i`
<button class="small sign-in" aria-haspopup="dialog" @click=${()=>e.showCard("type")}>I have a card</button>`}function wo({connection:e,problem:t}){return[ft(e),t?i`<p class="bad" role="alert">${t}</p>`:h]}function vo(e){let t=i`
<button aria-describedby="about-play" ?disabled=${e.opening!==null}
@click=${()=>e.playComputer()}>
${de("#7fe0a0",pe(fo))} Play the computer
<small id="about-play" aria-hidden="true">Find its secret code.</small>
</button>`,s=i`
<a class="button" href="/learn" aria-describedby="about-learn">
${de("#ffd12e",pe(go))} Learn
<small id="about-learn" aria-hidden="true">
${e.hasResults?"Short lessons, one idea at a time.":"New here? Start with a lesson."}
</small>
</a>`,n=i`
<a class="button" href="/daily" aria-describedby="about-daily">
${de("#a3c8ff",pe(yo))} Today's code
<small id="about-daily" aria-hidden="true">One a day, the same for everyone.</small>
</a>`;return e.hasResults?[t,s,n]:[s,t,n]}function de(e,t){return i`<span class="badge" aria-hidden="true" .style=${`--color: ${e}`}>${t}</span>`}function pe(e){return i`<svg class="icon" viewBox="0 0 20 20"><path d=${e} /></svg>`}async function Ka({label:e,warning:t}){let s=new v,n=!1,r=i`
<div class="sheet-body">
<p>${t}</p>
<div class="choices">
<button autofocus @click=${()=>s.close()}>Cancel</button>
<button class="danger" @click=${()=>{n=!0,s.close()}}>${e}</button>
</div>
</div>`;return s.show("Are you sure?",r),await s.closed,n}var Bs=class{round=0;pegs=[];held=[];crossed=[];sent=null;isSecret=!1;hint=null;constructor(t){Object.assign(this,t)}get isFull(){return!this.pegs.includes("")}get isUntouched(){return this.pegs.every((t,s)=>t===""||this.held.includes(s))}get reminderToFill(){return{text:`Fill all ${this.pegs.length} places first.`,tone:"bad"}}get code(){return this.pegs.join("")}follow(t){var o,r;let s=((o=t.round)==null?void 0:o.number)??0;(s!==this.round||t.rules.pegs!==this.pegs.length)&&(this.round=s,this.#t(t)),((r=this.hint)==null?void 0:r.position)!==Hs(t)&&(this.hint=null);let n=t.question.command;this.sent&&((n==null?void 0:n.type)!==this.sent.type||n.turn!==this.sent.turn)&&(!ko(this.sent,t)&&this.isUntouched&&this.restore(),this.sent=null),(n==null?void 0:n.type)==="set_code"?this.isSecret=!0:this.isSecret&&(n==null?void 0:n.type)==="guess"&&this.#t(t)}keepHint(t,s){var o;let n=((o=me(s.round))==null?void 0:o.highlights)??[];this.hint={text:t,highlights:n,position:Hs(s)}}#t({rules:t}){this.pegs=Array(t.pegs).fill(""),this.held=[],this.crossed=[],this.sent=null,this.isSecret=!1}place(t){this.isFull||(this.pegs[this.pegs.indexOf("")]=t)}takeBack(t){this.pegs[t]="",this.held=this.held.filter(s=>s!==t)}takeBackLast(){let s=this.pegs.map((n,o)=>n!==""&&!this.held.includes(o)).lastIndexOf(!0);s>=0&&this.takeBack(s)}toggleHeld(t,s){this.held.includes(t)?this.takeBack(t):(this.held.push(t),this.pegs[t]=s)}toggleCrossed(t){this.crossed.includes(t)?this.crossed=this.crossed.filter(s=>s!==t):this.crossed.push(t)}commit(t){this.sent={...t,code:this.code},this.beginRow()}beginRow(){this.pegs=this.pegs.map((t,s)=>this.held.includes(s)?t:"")}restore(){this.sent&&(this.pegs=[...String(this.sent.code)],this.sent=null)}};function ko(e,{round:t,settings:s}){var o;if(e.type==="set_code"){let r=[t==null?void 0:t.code,...(t==null?void 0:t.boards.map(({code:a})=>a))??[]];return s.local||r.some(a=>(a==null?void 0:a.pegs)===e.code)}let n=me(t);return((o=n==null?void 0:n.rows[Number(e.turn)-1-n.rows_left_out])==null?void 0:o.code)===e.code}function me(e){return e==null?void 0:e.boards.find(t=>t.is_mine)}function Hs({round:e}){let t=me(e);return JSON.stringify([e==null?void 0:e.number,t==null?void 0:t.seat,t==null?void 0:t.in_play,t==null?void 0:t.rows.map(({code:s})=>s)])}function Za(e,t,s,n){let{held:o}=e.draft,r=[...s].map((a,l)=>i`
<button class="swatch" aria-label="Place ${l+1}, ${H(t,a)}"
aria-pressed=${o.includes(l)}
@click=${()=>e.edit(c=>c.toggleHeld(l,a))}>
${b(t,a,{held:o.includes(l)})}
</button>`);return Fs("Choose the pegs of the last guess that stay for the next.",r,n)}function Qa(e,t,s){let{crossed:n}=e.draft,o=t.symbols.map(({symbol:r,name:a})=>i`
<button class="swatch" aria-label=${a||r}
aria-pressed=${n.includes(r)} ?data-crossed=${n.includes(r)}
@click=${()=>e.edit(l=>l.toggleCrossed(r))}>
${b(t,r)}
</button>`);return Fs("This is a note to yourself. You can still play them.",o,s)}function Fs(e,t,s){return i`
<p class="muted">${e}</p>
<div class="marks">${t}</div>
<button class="primary" @click=${s}>Done</button>`}function sc(e){return i`
<button aria-label="Menu" aria-haspopup="dialog" @click=${e}>
<svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
<path d="M2 4h16M2 10h16M2 16h16"/>
</svg>
</button>`}var Ds=/(^|[\s(])([A-Z_]{2,})([.,:;!?)]*)(?=\s|$)/g;function fe(e,t){let s=[],n=0;for(let{0:o,1:r,2:a,3:l,index:c}of t.matchAll(Ds))Us(e,a)&&(s.push(t.slice(n,c)+r),s.push(i`<span class="said-code">${w(e,[...a])}${l}</span>`),n=c+o.length);return[...s,t.slice(n)]}function ac(e,t){return t.replace(Ds,(s,n,o,r)=>Us(e,o)?n+se(e,[...o])+r:s)}function Us(e,t){let s=e.symbols.filter(({name:o})=>o).map(({symbol:o})=>o);return t.length===e.pegs&&[...t].every(o=>s.includes(o))&&!Ie(t)}var Ws=15;function pc(e,t,s){if(typeof t=="string")return i`<p>${fe(e,t.trim())}</p>`;switch(t.type){case"pegs":return ge(e,t);case"narrowing":return _o(e,t);case"split":return xo(e,t);case"try_again":return i`
<button class="small try-again" data-subject="guess ${t.turn}" @click=${()=>s(t.turn)}>
Try it again<span class="unseen">: guess ${t.turn}</span>
</button>`;case"remark":return i`<p class=${t.tone}>${fe(e,t.text.trim())}</p>`;case"chart":return h}}function ge(e,{label:t,code:s,clue:n}){let o=(n==null?void 0:n.places)??"",r=i`<span class=${o?"unseen":""}>${(n==null?void 0:n.spoken)||(n==null?void 0:n.text)}</span>`;return i`
<div class="peg-line">
<span class="label">${t}</span>
${w(e,[...s],(a,l)=>b(e,a,{mark:o[l]}))}
${n&&!o?S(e,n):h}
${n?r:h}
</div>`}function _o(e,{row:t,before:s,after:n,text:o}){return i`
${ge(e,t)}
<div class="narrowing">
<span class="bar" .style=${`--before: ${s}; --after: ${n}`}></span>
<span>Codes left: ${o}</span>
</div>`}function xo(e,{row:t,groups:s,largest:n,text:o}){let r=s.map(c=>i`<span .style=${`--share: ${c/n}`}></span>`),a=s.slice(0,Ws).join(", "),l=s.length>Ws?", and more":"";return i`
<div class="split">
${ge(e,t)}
<span class="groups" role="img" aria-label="Codes in each group: ${a}${l}">${r}</span>
<span>${o}</span>
</div>`}function mc(e){var t;(t=document.querySelector(`.try-again[data-subject="guess ${e}"]`))==null||t.focus()}var Ao={activity:()=>import("./screens-7Y7UIVEX.js"),"activity-forms":()=>import("./forms-GBBUMV3O.js"),"big-screen":()=>import("./screen-3ZFWIZ3I.js"),challenge:()=>import("./screen-PDQVVEWW.js"),club:()=>import("./part-LQKFISWM.js"),"club-forms":()=>import("./part-CIANPRXU.js"),"new-challenge":()=>import("./make-5JXZT4AQ.js"),"new-game":()=>import("./sheet-H3YYOHBX.js"),results:()=>import("./screen-ZFN2X4PO.js"),room:()=>import("./screen-UHCSFABI.js"),stats:()=>import("./screen-GRMU4B4X.js")},So=/^#card=/i,Co=["learn","puzzle","train","daily","assist","maker"],Gs=document.getElementById("app"),Eo=document.getElementById("announcer"),js=class{shownPath=location.pathname;activity=null;#t=null;#e=location.pathname;#s=new Map;#n;constructor(t){this.#n=t}part(t){let s=this.#s.get(t)??this.#n(t==="room"?"":t,Ao[t]());return this.#s.set(t,s),s}async route(){var n,o;let t=location.pathname;this.shownPath=t,(n=this.activity)==null||n.close(),(o=this.#t)==null||o.close(),this.#t=null,_(null,Gs),this.announce(""),So.test(location.hash)&&await To();let s=await Ro(this,t);t===location.pathname&&this.#t===null&&(this.#t=s(),this.redraw())}go(t){history.pushState(null,"",t),scrollTo(0,0),this.route()}giveWayTo(t){history.replaceState(null,"",t),scrollTo(0,0),this.route()}async play(t,s){let n=this.#t,{ActivitySheet:o}=await this.part("activity");return n!==this.#t||this.activity?!1:(this.activity=new o(t,s),this.redraw(),await this.activity.closed,this.activity=null,n===this.#t)}redraw(){var t,s,n;this.#t&&(_(this.#t.draw(),Gs),ye(),(s=(t=this.#t).settle)==null||s.call(t),(n=this.activity)==null||n.redraw())}announce(t){_(t,Eo)}async reloadIfStale(){try{let t=await fetch(this.#e,{cache:"force-cache"}),s=await fetch("/",{method:"HEAD",cache:"no-store"}),n=t.ok&&t.headers.get("ETag")!==s.headers.get("ETag");s.ok&&n&&location.reload()}catch{}}};function To(){let e=location.href;return history.replaceState(null,"",location.pathname+location.search),Y("take",{link:e})}async function Ro(e,t){let[s,...n]=t.split("/").filter(c=>c!==""),[o,r]=n,a=s==="my"&&o!==void 0;if(document.documentElement.classList.toggle("showing-results",a),s===void 0)return()=>Ps(e);if(a){let{openResults:c}=await e.part("results");return()=>c(e,o,r)}if(s.toLowerCase()==="stats"){let{openStats:c}=await e.part("stats");return()=>c(e,o)}if(Co.includes(s.toLowerCase())){let{openActivity:c,SCREENS:u}=await e.part("activity");return()=>c(e,u[s.toLowerCase()])}if(s.toLowerCase()==="challenge"){let{openNewChallenge:c}=await e.part("new-challenge");return()=>c(e)}if(s.toLowerCase()==="c"&&r!==void 0){let{openActivity:c,taskPlan:u}=await e.part("activity");return()=>c(e,u(o,Number(r)))}if(s.toLowerCase()==="c"){let{openChallenge:c}=await e.part("challenge");return()=>c(e,o??"")}if(s.toLowerCase()==="club"&&r==="play"){let{openActivity:c,homeworkPlan:u}=await e.part("activity"),[d,,m="",f="1"]=n;return()=>c(e,u(d,m,Number(f)))}if(s.toLowerCase()==="club"&&(o===void 0||ut.test(location.hash))){let{openForNewLeader:c}=await e.part("club-forms");return()=>c(e,o)}if(s.toLowerCase()==="club"){let{openClubPage:c}=await e.part("club");return()=>c(e,o,n.slice(1).join("/"))}if((o==null?void 0:o.toLowerCase())==="watch"){let{openBigScreen:c}=await e.part("big-screen");return()=>c(e,s.toUpperCase())}let{openRoom:l}=await e.part("room");return()=>l(e,s.toUpperCase())}export{ut as a,No as b,Mo as c,ye as d,i as e,Io as f,h as g,_ as h,zs as i,Re as j,Ho as k,v as l,ft as m,p as n,$ as o,M as p,kt as q,U as r,rt as s,ae as t,Gn as u,Si as v,Ci as w,jn as x,ps as y,Ei as z,ms as A,Ti as B,B as C,os as D,St as E,W as F,G,on as H,We as I,fs as J,Ge as K,ce as L,Y as M,je as N,ws as O,vs as P,N as Q,rr as R,As as S,vt as T,st as U,b as V,H as W,w as X,se as Y,cr as Z,Je as _,Mr as $,lo as aa,at as ba,S as ca,Br as da,Et as ea,Hr as fa,is as ga,po as ha,Os as ia,Dr as ja,Gr as ka,as as la,cs as ma,zr as na,Sn as oa,Vr as pa,Cn as qa,Xr as ra,En as sa,ls as ta,Jr as ua,Zr as va,ni as wa,oi as xa,ri as ya,Ka as za,Bs as Aa,Za as Ba,Qa as Ca,sc as Da,ci as Ea,Rn as Fa,li as Ga,Nn as Ha,hi as Ia,fe as Ja,ac as Ka,pc as La,mc as Ma,pi as Na,mi as Oa,$i as Pa,wi as Qa,vi as Ra,Un as Sa,ki as Ta,So as Ua,js as Va};
/*! Bundled license information:

lit-html/lit-html.js:
(**
* @license
* Copyright 2017 Google LLC
* SPDX-License-Identifier: BSD-3-Clause
*)
*/
