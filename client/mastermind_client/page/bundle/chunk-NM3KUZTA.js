function me(){let e=[...document.querySelectorAll("[data-measured]")],t=e.map(s=>s.getBoundingClientRect());e.forEach((s,n)=>{s.style.setProperty("--box-width",`${Math.floor(t[n].width)}px`),s.dataset.measured==="both ways"&&s.style.setProperty("--box-height",`${Math.floor(t[n].height)}px`)})}var Ut=globalThis,fe=e=>e,ht=Ut.trustedTypes,ge=ht?ht.createPolicy("lit-html",{createHTML:e=>e}):void 0,ke="$lit$",x=`lit$${Math.random().toFixed(9).slice(2)}$`,_e="?"+x,js=`<${_e}>`,E=document,q=()=>E.createComment(""),z=e=>e===null||typeof e!="object"&&typeof e!="function",Wt=Array.isArray,Ys=e=>Wt(e)||typeof(e==null?void 0:e[Symbol.iterator])=="function",Lt=`[ 	
\f\r]`,Y=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,ye=/-->/g,$e=/>/g,C=RegExp(`>|${Lt}(?:([^\\s"'>=/]+)(${Lt}*=${Lt}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),be=/'/g,we=/"/g,xe=/^(?:script|style|textarea|title)$/i,Gt=e=>(t,...s)=>({_$litType$:e,strings:t,values:s}),i=Gt(1),Ro=Gt(2),Mo=Gt(3),K=Symbol.for("lit-noChange"),h=Symbol.for("lit-nothing"),ve=new WeakMap,T=E.createTreeWalker(E,129);function Ae(e,t){if(!Wt(e)||!e.hasOwnProperty("raw"))throw Error("invalid template strings array");return ge!==void 0?ge.createHTML(t):t}var qs=(e,t)=>{let s=e.length-1,n=[],o,r=t===2?"<svg>":t===3?"<math>":"",a=Y;for(let l=0;l<s;l++){let c=e[l],u,d,m=-1,f=0;for(;f<c.length&&(a.lastIndex=f,d=a.exec(c),d!==null);)f=a.lastIndex,a===Y?d[1]==="!--"?a=ye:d[1]!==void 0?a=$e:d[2]!==void 0?(xe.test(d[2])&&(o=RegExp("</"+d[2],"g")),a=C):d[3]!==void 0&&(a=C):a===C?d[0]===">"?(a=o??Y,m=-1):d[1]===void 0?m=-2:(m=a.lastIndex-d[2].length,u=d[1],a=d[3]===void 0?C:d[3]==='"'?we:be):a===we||a===be?a=C:a===ye||a===$e?a=Y:(a=C,o=void 0);let g=a===C&&e[l+1].startsWith("/>")?" ":"";r+=a===Y?c+js:m>=0?(n.push(u),c.slice(0,m)+ke+c.slice(m)+x+g):c+x+(m===-2?l:g)}return[Ae(e,r+(e[s]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),n]},V=class e{constructor({strings:t,_$litType$:s},n){let o;this.parts=[];let r=0,a=0,l=t.length-1,c=this.parts,[u,d]=qs(t,s);if(this.el=e.createElement(u,n),T.currentNode=this.el.content,s===2||s===3){let m=this.el.content.firstChild;m.replaceWith(...m.childNodes)}for(;(o=T.nextNode())!==null&&c.length<l;){if(o.nodeType===1){if(o.hasAttributes())for(let m of o.getAttributeNames())if(m.endsWith(ke)){let f=d[a++],g=o.getAttribute(m).split(x),y=/([.?@])?(.*)/.exec(f);c.push({type:1,index:r,name:y[2],strings:g,ctor:y[1]==="."?Bt:y[1]==="?"?Ht:y[1]==="@"?Dt:I}),o.removeAttribute(m)}else m.startsWith(x)&&(c.push({type:6,index:r}),o.removeAttribute(m));if(xe.test(o.tagName)){let m=o.textContent.split(x),f=m.length-1;if(f>0){o.textContent=ht?ht.emptyScript:"";for(let g=0;g<f;g++)o.append(m[g],q()),T.nextNode(),c.push({type:2,index:++r});o.append(m[f],q())}}}else if(o.nodeType===8)if(o.data===_e)c.push({type:2,index:r});else{let m=-1;for(;(m=o.data.indexOf(x,m+1))!==-1;)c.push({type:7,index:r}),m+=x.length-1}r++}}static createElement(t,s){let n=E.createElement("template");return n.innerHTML=t,n}};function P(e,t,s=e,n){var a,l;if(t===K)return t;let o=n!==void 0?(a=s._$Co)==null?void 0:a[n]:s._$Cl,r=z(t)?void 0:t._$litDirective$;return(o==null?void 0:o.constructor)!==r&&((l=o==null?void 0:o._$AO)==null||l.call(o,!1),r===void 0?o=void 0:(o=new r(e),o._$AT(e,s,n)),n!==void 0?(s._$Co??=[])[n]=o:s._$Cl=o),o!==void 0&&(t=P(e,o._$AS(e,t.values),o,n)),t}var It=class{constructor(t,s){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=s}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:s},parts:n}=this._$AD,o=((t==null?void 0:t.creationScope)??E).importNode(s,!0);T.currentNode=o;let r=T.nextNode(),a=0,l=0,c=n[0];for(;c!==void 0;){if(a===c.index){let u;c.type===2?u=new X(r,r.nextSibling,this,t):c.type===1?u=new c.ctor(r,c.name,c.strings,this,t):c.type===6&&(u=new Ft(r,this,t)),this._$AV.push(u),c=n[++l]}a!==(c==null?void 0:c.index)&&(r=T.nextNode(),a++)}return T.currentNode=E,o}p(t){let s=0;for(let n of this._$AV)n!==void 0&&(n.strings!==void 0?(n._$AI(t,n,s),s+=n.strings.length-2):n._$AI(t[s])),s++}},X=class e{get _$AU(){var t;return((t=this._$AM)==null?void 0:t._$AU)??this._$Cv}constructor(t,s,n,o){this.type=2,this._$AH=h,this._$AN=void 0,this._$AA=t,this._$AB=s,this._$AM=n,this.options=o,this._$Cv=(o==null?void 0:o.isConnected)??!0}get parentNode(){let t=this._$AA.parentNode,s=this._$AM;return s!==void 0&&(t==null?void 0:t.nodeType)===11&&(t=s.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,s=this){t=P(this,t,s),z(t)?t===h||t==null||t===""?(this._$AH!==h&&this._$AR(),this._$AH=h):t!==this._$AH&&t!==K&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):Ys(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==h&&z(this._$AH)?this._$AA.nextSibling.data=t:this.T(E.createTextNode(t)),this._$AH=t}$(t){var r;let{values:s,_$litType$:n}=t,o=typeof n=="number"?this._$AC(t):(n.el===void 0&&(n.el=V.createElement(Ae(n.h,n.h[0]),this.options)),n);if(((r=this._$AH)==null?void 0:r._$AD)===o)this._$AH.p(s);else{let a=new It(o,this),l=a.u(this.options);a.p(s),this.T(l),this._$AH=a}}_$AC(t){let s=ve.get(t.strings);return s===void 0&&ve.set(t.strings,s=new V(t)),s}k(t){Wt(this._$AH)||(this._$AH=[],this._$AR());let s=this._$AH,n,o=0;for(let r of t)o===s.length?s.push(n=new e(this.O(q()),this.O(q()),this,this.options)):n=s[o],n._$AI(r),o++;o<s.length&&(this._$AR(n&&n._$AB.nextSibling,o),s.length=o)}_$AR(t=this._$AA.nextSibling,s){var n;for((n=this._$AP)==null?void 0:n.call(this,!1,!0,s);t!==this._$AB;){let o=fe(t).nextSibling;fe(t).remove(),t=o}}setConnected(t){var s;this._$AM===void 0&&(this._$Cv=t,(s=this._$AP)==null||s.call(this,t))}},I=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,s,n,o,r){this.type=1,this._$AH=h,this._$AN=void 0,this.element=t,this.name=s,this._$AM=o,this.options=r,n.length>2||n[0]!==""||n[1]!==""?(this._$AH=Array(n.length-1).fill(new String),this.strings=n):this._$AH=h}_$AI(t,s=this,n,o){let r=this.strings,a=!1;if(r===void 0)t=P(this,t,s,0),a=!z(t)||t!==this._$AH&&t!==K,a&&(this._$AH=t);else{let l=t,c,u;for(t=r[0],c=0;c<r.length-1;c++)u=P(this,l[n+c],s,c),u===K&&(u=this._$AH[c]),a||=!z(u)||u!==this._$AH[c],u===h?t=h:t!==h&&(t+=(u??"")+r[c+1]),this._$AH[c]=u}a&&!o&&this.j(t)}j(t){t===h?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},Bt=class extends I{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===h?void 0:t}},Ht=class extends I{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==h)}},Dt=class extends I{constructor(t,s,n,o,r){super(t,s,n,o,r),this.type=5}_$AI(t,s=this){if((t=P(this,t,s,0)??h)===K)return;let n=this._$AH,o=t===h&&n!==h||t.capture!==n.capture||t.once!==n.once||t.passive!==n.passive,r=t!==h&&(n===h||o);o&&this.element.removeEventListener(this.name,this,n),r&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){var s;typeof this._$AH=="function"?this._$AH.call(((s=this.options)==null?void 0:s.host)??this.element,t):this._$AH.handleEvent(t)}},Ft=class{constructor(t,s,n){this.element=t,this.type=6,this._$AN=void 0,this._$AM=s,this.options=n}get _$AU(){return this._$AM._$AU}_$AI(t){P(this,t)}};var Pt=Ut.litHtmlPolyfillSupport;Pt==null||Pt(V,X),(Ut.litHtmlVersions??=[]).push("3.3.3");var Se=(e,t,s)=>{let n=(s==null?void 0:s.renderBefore)??t,o=n._$litPart$;if(o===void 0){let r=(s==null?void 0:s.renderBefore)??null;n._$litPart$=o=new X(t.insertBefore(q(),r),r,void 0,s??{})}return o._$AI(e),o};var jt="sheet";function zs(){history.state!==jt&&history.pushState(jt,"")}function Ce(e){zs(),e.showModal()}function Oo(e){let t=document.querySelectorAll("dialog[open], [data-covering]");t.length===0&&(t=document.querySelectorAll("[data-asks-first]"));for(let s of t)s.dispatchEvent(new Event("cancel")),s instanceof HTMLDialogElement&&s.close();return location.pathname!==e?!0:(t.length===0&&history.state!==jt&&history.back(),!1)}var ut="[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC\u{10800}-\u{10FFF}\u{1E800}-\u{1EFFF}]",Te=new RegExp(ut,"u"),Ks=`${ut}+(?:[ \u200C\u200D]${ut}+)*`,Vs="\u2068$&\u2069",Xs=["view","page","remark","error","kept_list","kept_match","league","challenge","challenges","club"],Js=["command","then","fields","new_room"],Yt=new Set,Zs=/^(\w*name|speaker|owner|members|room)$/,Ee=new Set;function Re(e){let t=JSON.parse(e);if(Oe(t),Te.test(e)&&Xs.includes(t.type)){let s=[...Yt].filter(n=>Te.test(n)).sort((n,o)=>o.length-n.length).map(n=>`${Qs(n)}(?! ?${ut})`);Le(t,new RegExp([...s,Ks].join("|"),"gu"))}return t}function Me(e){return Yt.has(e.replace(/[\u2068\u2069]/g,""))}function Ne(e){return Ee.has(e)}function Oe(e){var t;for(let[s,n]of Object.entries(e))Zs.test(s)&&((t=String(n).match(/[A-Z_]{2,}/g))==null||t.forEach(o=>Ee.add(o))),Pe(e,s)&&typeof n=="string"?Yt.add(n):n&&typeof n=="object"&&Oe(n)}function Le(e,t){for(let[s,n]of Object.entries(e)){let o=s==="text"&&"speaker"in e;Js.includes(s)||o||Pe(e,s)||(typeof n=="string"?e[s]=n.replace(t,Vs):n&&typeof n=="object"&&Le(n,t))}}function Pe(e,t){return t==="name"&&"seat"in e}function Qs(e){return e.replace(/[$()*+.?[\\\]^{|}]/g,"\\$&")}var Ie=".peg, .name, .winners, h1 > strong, .logo, .code, .room-code, .address, .time, .clock",dt=new WeakSet,qt=new WeakMap,J=new MutationObserver(Be);function _(e,t){J.observe(t,{subtree:!0,childList:!0,characterData:!0}),Be(J.takeRecords()),Se(e,t);let s=J.takeRecords().map(({target:n})=>n instanceof Text?n.parentNode:n);new Set(s).forEach(He),J.takeRecords(),tn(t)}function tn(e){for(let t of e.querySelectorAll(Ie))t.hasAttribute("translate")||t.setAttribute("translate","no");for(let t of e.querySelectorAll("bdi")){let s=!t.matches(Ie)&&!Me(t.textContent??"");t.translate!==s&&(t.translate=s)}}function Be(e){let t=new Map;for(let{target:s,previousSibling:n,addedNodes:o,removedNodes:r}of e.reverse())if(s instanceof Element&&!s.closest("font")){let a=t.get(s)??[...s.childNodes],l=n?a.indexOf(n)+1:0;a.splice(l,o.length,...r),t.set(s,a)}t.forEach((s,n)=>en(n,s)),J.takeRecords()}function en(e,t){for(let n of e.childNodes)t.includes(n)||dt.add(n);let s=e.firstChild;for(let n of t.filter(o=>!dt.has(o)))n instanceof Text&&n.parentNode===null?(qt.set(n,n.data||(qt.get(n)??"")),n.data="",e.insertBefore(n,s)):n.parentNode===e&&(s=n.nextSibling);t.some(n=>dt.has(n)&&n.parentNode!==e)&&He(e)}function He(e){for(let t of[...(e==null?void 0:e.childNodes)??[]])dt.has(t)?t.remove():t instanceof Text&&t.data===""&&(t.data=qt.get(t)??"")}var v=class{#t=document.createElement("dialog");#e="";constructor(t=""){let s=this.#t;s.className=t,this.closed=new Promise(n=>s.addEventListener("close",n)),s.addEventListener("close",()=>s.remove()),s.addEventListener("click",n=>{n.target===s&&this.close()}),document.body.append(s),Ce(s)}show(t,s){let n=i`
<div class="sheet-head">
<h2><bdi>${t}</bdi></h2>
<button @click=${()=>this.close()}>Close</button>
</div>
<div class="news"></div>
${s}`;this.#t.setAttribute("aria-label",t),_(n,this.#t),t!==this.#e&&(this.#e=t,(this.#t.querySelector("[autofocus]")??this.#t.querySelector("button")).focus())}close(){this.#t.close()}};var sn=3;function pt(e,{isBrief:t=!1}={}){if(e.failures===0)return h;let s=i`
<small>
Check that your Wi-Fi or network is the one that worked, and that the host's address is the same.
If this is a sign-in window or a scanner app, open this page in your browser.
</small>`;return i`
<div class="link-trouble" role="alert">
<strong>Connection lost. Reconnecting…</strong>
${e.failures>=sn&&!t?s:h}
</div>`}var zt="mastermind:",mt=class{#t=new Map;#e;constructor(t){this.#e=t}remember(t,s){try{this.#e().setItem(zt+t,JSON.stringify(s)),this.#t.delete(t)}catch{this.#t.set(t,s)}}recall(t){if(this.#t.has(t))return this.#t.get(t);try{return JSON.parse(this.#e().getItem(zt+t)??"null")}catch{return null}}forgetAll(){this.#t.clear();try{let t=this.#e();for(let s of Object.keys(t).filter(n=>n.startsWith(zt)))t.removeItem(s)}catch{}}},p=new mt(()=>localStorage),$=new mt(()=>sessionStorage);var B=class{#t=[];add(t,s,n,o){t.addEventListener(s,n,o),this.#t.push(()=>t.removeEventListener(s,n,o))}removeAll(){this.#t.splice(0).forEach(t=>t())}};function ft(e){p.remember("saved-card",e)}function nn(e){return p.recall("saved-card")===e}function De(e,t,{isLeader:s=!1}={}){if(nn(e))return h;let[n,o]=s?["Your own card is your only key to the club.","Save or print it: this browser forgets it when the address changes."]:["Your card is a secret key to your results.","Save it, in case this browser forgets."];return i`
<div class="card reminder" role="note">
<p><strong>${n}</strong> ${o}</p>
<button @click=${t}>Save my card</button>
</div>`}var Kt=4;function Fe(e,t){if(e.length===0)return h;let s="";e.forEach((o,r)=>{for(let a of o.matchAll(/1+/g)){let l=a[0].length;s+=`M${a.index+Kt} ${r+Kt}h${l}v1h-${l}z`}});let n=e.length+2*Kt;return i`
<svg class="qr" role="img" aria-label=${t} viewBox="0 0 ${n} ${n}"
shape-rendering="crispEdges">
<rect width="100%" height="100%" fill="#fff"></rect>
<path d=${s} fill="#000"></path>
</svg>`}function Ue(){let e=[..."RYBG"].map(t=>i`<span class="peg" data-symbol=${t} data-color=${t}>${t}</span>`);return i`
<span class="logo">
<span class="pegs" aria-hidden="true">${e}</span>
Mastermind
</span>`}var Jt="button, a, label, summary, [data-clickable]",R=null,Ge=0,Zt=new Set,gt=new Map,Z=!1,We=0;function M(e){let t=yt();e();for(let{control:s,meaning:n,box:o}of yt()){let r=t.filter(l=>Q(l.box,o)),a=r.some(l=>l.meaning===n&&Q(l.box,ln(o)));r.length>0&&!a&&!$t(s)&&on(s)}tt()}function on(e){let t=()=>{gt.delete(e),tt()};clearTimeout(gt.get(e)),gt.set(e,setTimeout(t,600))}function rn(e){if(an(e)){ze(e);return}let t=qe(e);(!Vt(e)||t&&$t(t))&&(Z=!1);let s=Vt(e)&&t?t.getBoundingClientRect():Qt(e,16),n=yt().filter(o=>Q(o.box,s)).filter(o=>o.control!==t||$t(t)).map(o=>o.meaning);Xt(),R={box:s,awake:n},Ge=setTimeout(Xt,600),tt()}function an(e){if(e.target instanceof HTMLDialogElement)return R!==null&&Q(R.box,Qt(e,0));let t=qe(e);return t!==null&&Ye(t)&&!(Vt(e)&&$t(t))}function Vt(e){return e.detail===0}function cn(e){e.key==="Enter"?e.repeat||Z?ze(e):(Z=!0,clearTimeout(We),We=setTimeout(()=>Z=!1,600)):e.key!==" "&&je()}function je(){Z=!1,Xt()}function Xt(){clearTimeout(Ge),R=null,Zt.clear(),tt()}function tt(){if(R)for(let{control:e,meaning:t,box:s}of yt())Q(s,R.box)&&!R.awake.includes(t)&&Zt.add(e);for(let e of document.querySelectorAll(`${Jt}, [aria-disabled]`))Ye(e)||e.hasAttribute("data-unready")?e.setAttribute("aria-disabled","true"):e.removeAttribute("aria-disabled")}function yt(){return[...([...document.querySelectorAll("dialog[open]")].pop()??document).querySelectorAll(Jt)].map(s=>{let{action:n,subject:o}=s.dataset,r=n||o?`${n} ${o}`:s;return{control:s,meaning:r,box:s.getBoundingClientRect()}})}function Ye(e){return Zt.has(e)||gt.has(e)}function $t(e){return e.matches("[data-harmless], label")}function qe({target:e}){return e instanceof Element?e.closest(Jt):null}function ze(e){e.preventDefault(),e.stopImmediatePropagation()}function Qt({x:e,y:t},s){return{left:e-s,top:t-s,right:e+s,bottom:t+s}}function ln({left:e,top:t,right:s,bottom:n}){return Qt({x:(e+s)/2,y:(t+n)/2},0)}function Q(e,t){return e.left<t.right&&t.left<e.right&&e.top<t.bottom&&t.top<e.bottom}function tr(){addEventListener("click",rn,{capture:!0}),addEventListener("keydown",cn,{capture:!0}),addEventListener("input",je,{capture:!0}),new MutationObserver(tt).observe(document.body,{subtree:!0,childList:!0,attributeFilter:["open","data-action","data-subject","data-unready"]})}var bt="?",et="",hn=new Map([["x","exact"],["o","partial"],["-","miss"]]);function b(e,t,{held:s=!1,mark:n="",isLit:o,isMarkLit:r,onClick:a}={}){let l=/[A-Z]/.test(t),c=l&&H(e,t)!==t,u=hn.get(n),d=u?i`<span class="mark ${u}" ?data-lit=${r}></span>`:h;return i`<span class="peg" data-symbol=${t} data-color=${c?t:h}
?data-letter=${l&&!c} ?data-held=${s}
?data-lit=${o} ?data-clickable=${a} @click=${a}>${t}${d}</span>`}function H(e,t){var s;return t===et?e.symbols.some(({name:n})=>n==="empty")?"open":"empty":t===bt?"hidden":((s=e.symbols.find(n=>n.symbol===t))==null?void 0:s.name)||t}function w(e,t,s=n=>b(e,n)){return i`<span class="pegs" role="img" aria-label=${te(e,t)}>${t.map(s)}</span>`}function te(e,t){return t.map(s=>H(e,s)).join(", ")}function nr(e,t){return t.state==="revealed"&&t.pegs?[...t.pegs]:Array(e.pegs).fill(t.state==="hidden"?bt:et)}function Ke(e){return`--pegs: ${e.pegs}; --key-columns: ${Math.ceil(e.pegs/2)}`}var ee="wrong_server_password",un=[ee,"server_password_required","too_many_attempts","link_lost","too_long"],A=null;async function st(e,t){let s=await e.request(t);if((s==null?void 0:s.code)!=="server_password_required")return s;let n=`password:${e.server}`,o=async l=>{let c=await e.request({...t,server_password:l});return(c==null?void 0:c.code)===ee?p.remember(n,null):se(c)||p.remember(n,l),c},r=p.recall(n),a=r?await o(r):s;return a===s||(a==null?void 0:a.code)===ee?dn(s,o):a}function se(e){return un.includes((e==null?void 0:e.code)??"")}function dn(e,t){return new Promise(s=>{A===null&&pn(e),A={send:t,settle:s}})}async function pn(e){let t=new v,s=Promise.resolve(e),n=!1;async function o(l){if(l.preventDefault(),n||A===null)return;let c=l.target.querySelector("input");n=!0,r(""),s=A.send(c.value);let u=await s;n=!1,u&&se(u)?(r(u.message),c.focus(),c.select()):t.close()}function r(l){let c=i`
<form class="sheet-body" @submit=${o}>
<p>${e.message}</p>
<label class="field">Server's password
<input type="password" required autofocus autocomplete="current-password" enterkeyhint="go">
</label>
${l?i`<p class="bad" role="alert">${l}</p>`:h}
<button class="primary">Continue</button>
<p class="muted">This browser will remember it. Your guests do not need it.</p>
</form>`;t.show("A password is needed",c)}r(""),await t.closed;let a=await s;A==null||A.settle(se(a)?e:a),A=null}var nt="cardchanged";function D(){return p.recall("cards")??{}}function N(e){return D()[e]}function Ve(){return Object.keys(D()).length>0}function Xe(e){return Object.keys(D()).some(t=>t!==e)}function wt({server:e="",card:t}){p.remember("cards",{[e]:t,...D()}),dispatchEvent(new Event(nt))}function Je(e,t){p.remember("member-card",e),p.remember("name",t)}function F(e){return p.recall("member-card")===e}function vt(){return $.recall("card-gone")??""}function ot(e,{message:t}){let{[e]:s,...n}=D();F(s)&&($.remember("card-gone",t),p.remember("name",null)),s&&(p.remember("refused-cards",[...kt(),s]),p.remember("cards",n))}function kt(){return p.recall("refused-cards")??[]}async function Ze(e,t){let s=N(e.server),n=await st(e,{...t,card:s});return(n==null?void 0:n.code)!=="bad_card"?n:(ot(e.server,n),st(e,t))}function rt(){p.forgetAll(),$.forgetAll(),dispatchEvent(new Event(nt))}function Qe(e,t){let s=D(),n=kt();s[e]&&rt(),p.remember("cards",{...s,[e]:t}),p.remember("refused-cards",n),$.remember("card-gone",null),dispatchEvent(new Event(nt))}function k(){return p.recall("peg-style")??{colorblind:!1,shapes:!1}}function O(e){p.remember("peg-style",e),_t()}function _t(){let{colorblind:e,shapes:t}=k();document.documentElement.toggleAttribute("data-colorblind",e),document.documentElement.toggleAttribute("data-shapes",t)}function ts(e,{card:t,peg_style:s}){s&&t===N(e)&&!k().isUnsent&&O(s)}var ss=["view"],ne=100,es=[250,500,1e3,2e3,3e3],mn=5e3,fn=1e3,gn=4e3,yn=4e3,$n=4096,bn={code:"too_long",message:"That is too long to send. Shorten it."},wn=1012,vn=new Map([[4001,"replaced"],[4002,"removed"],[4003,"room_closed"]]),xt={code:"link_lost",message:"There is no connection to the server. Try again in a moment."},U=class{failures=0;server="";onActivity=()=>{};#t=null;#e=new Map;#s=0;#n=null;#o=0;#r=new B;#i;constructor(t){this.#i=t}start(){this.stop();let t=()=>{document.visibilityState==="visible"&&this.#u()};this.#r.add(document,"visibilitychange",t),this.#r.add(window,"online",t),this.#r.add(window,"pagehide",()=>this.#$()),this.#r.add(window,"pageshow",s=>{s.persisted&&this.#c(ne)}),this.#c(ne)}stop(){this.#r.removeAll(),this.#$()}get isOpen(){var t;return this.#n!==null&&((t=this.#t)==null?void 0:t.readyState)===WebSocket.OPEN}async hello(t){let s=await this.request({type:"hello",...t});return s?{refusal:s}:{...this.#n}}request(t){return this.isOpen?this.#a(t):Promise.resolve(xt)}#a(t){var o;let s=++this.#s,n=JSON.stringify({...t,id:s});return new Blob([n]).size>$n?Promise.resolve(bn):((o=this.#t)==null||o.send(n),new Promise(r=>this.#e.set(s,r)))}#c(t){this.#$(),this.#g(t,()=>this.#d())}#u(){let t=this.#b();setTimeout(()=>t==null?void 0:t.close(),fn),this.#c(ne)}#d(){let t=location.protocol==="https:"?"wss":"ws",s=new WebSocket(`${t}://${location.host}/v1`);s.onopen=()=>this.#l(s),s.onmessage=n=>this.#m(Re(n.data)),s.onclose=n=>this.#y(n.code),this.#t=s,this.#g(mn,()=>this.#f())}async#l(t){this.#p();let s=await this.#a({type:"hello"});t===this.#t&&(s?this.#f():this.#i.opened())}#m(t){this.failures=0,this.#p(),t.type==="card"&&ts(this.server,t),t.type==="done"?this.#h(t.id,null):t.type==="error"&&typeof t.id=="number"?this.#h(t.id,t):t.type==="server"?(this.#n=t,this.server=t.server):t.type==="activity"?this.onActivity(t):t.type!=="pong"&&this.#i.received(t)}#h(t,s){var n;(n=this.#e.get(t))==null||n(s),this.#e.delete(t)}#p(){this.#g(gn,()=>{var t;(t=this.#t)==null||t.send(JSON.stringify({type:"ping"})),this.#g(yn,()=>this.#f())})}#y(t){var n,o;let s=vn.get(t);s?(this.stop(),(o=(n=this.#i).dismissed)==null||o.call(n,s)):t===wn?this.#c(0):this.#f()}#f(){let t=es[Math.min(this.failures,es.length-1)];this.failures+=1,this.#c(t*(.5+Math.random()/2)),this.#i.failed()}#$(){var t;(t=this.#b())==null||t.close()}#b(){let t=this.#t;this.#t=null,this.#n=null,clearTimeout(this.#o),t&&(t.onopen=null,t.onmessage=null,t.onclose=null);for(let s of this.#e.keys())this.#h(s,xt);return t}#g(t,s){clearTimeout(this.#o),this.#o=setTimeout(s,t)}};var W=class{server=null;#t=[];#e;#s=()=>{};constructor({opened:t,failed:s}){let n=()=>{};this.#e=new Promise(o=>n=()=>o(null)),this.connection=new U({opened:()=>{this.server=this.connection.server,n(),t()},received:o=>o.type==="error"?this.#s(o):this.#t.push(o),failed:()=>{n(),s()}}),this.connection.start()}get card(){return this.server===null?void 0:N(this.server)}ask(t,s){let n=this.#e.then(async()=>{this.#t=[];let o=await new Promise(r=>{this.#s=r,st(this.connection,{...t,card:s}).then(r)});return{replies:this.#t,refusal:o}});return this.#e=n,n}async askAsMe(t){var n;if(await this.#e,this.server!==null&&this.card!==void 0){let o=await this.ask(t,this.card);if(((n=o.refusal)==null?void 0:n.code)!=="bad_card")return o;ot(this.server,o.refusal)}let s=await this.ask({type:"new_card"},"");return s.refusal?s:(wt({server:this.connection.server,card:s.replies[0].card}),this.ask(t,this.card??""))}};var At=null;function Cr(){let e=()=>{_t(),oe()};e(),addEventListener(nt,e),addEventListener("storage",_t)}async function oe(){return At===null&&k().isUnsent&&Ve()&&(At=new Promise(e=>{let t=async()=>{let n=await kn(s);n!==xt&&(s.connection.stop(),At=null,e((n==null?void 0:n.message)??""))},s=new W({opened:t,failed:()=>{}})})),At??""}async function kn(e){for(;k().isUnsent&&e.card;){let{colorblind:t,shapes:s}=k(),n={colorblind:t,shapes:s},{refusal:o}=await e.ask({type:"set_peg_style",style:n},e.card);if(o)return o;k().colorblind===t&&k().shapes===s&&O(n)}return null}function it(e){return e[e.length-1]}function S(e,t,s=[]){let n=(t==null?void 0:t.exact)??0,o=(t==null?void 0:t.partial)??0;if(e.by_place&&t)return i`
<span class="keys counted" aria-hidden="true">
${n}<span class="key exact"></span>${o}<span class="key partial"></span>
</span>`;let r=Array(e.pegs).fill("hole");return r.fill("exact",0,n).fill("partial",n,n+o),t&&n+o===0&&e.miss_mark&&(r[0]="none"),i`
<span class="keys" data-keys=${e.keys} aria-hidden="true">
${r.map((a,l)=>i`<span class="key ${a}" ?data-lit=${s.includes(l+1)}></span>`)}
</span>`}function Nr(e,t){let s=it(t.rows);return s===void 0?h:i`${S(e,s.clue)}<span class="unseen">${St(s)}</span>`}function St(e){return e.clue===null?"out of time":e.clue.spoken||e.clue.text}function ns(e){var o,r;let n=((((o=e.clue)==null?void 0:o.text)??St(e)).match(/[^,]+,?/g)??[]).map(a=>i`<span class="phrase">${a.trim()}</span> `);return(r=e.clue)!=null&&r.spoken?i`
<span aria-hidden="true">${n}</span>
<span class="unseen">${e.clue.spoken}</span>`:n}function Or(e){if(e.by_place)return i`
<p class="legend">
${G("mark exact","Tick:",e.exact_meaning)}
${G("mark partial","Arrows:",e.partial_meaning)}
${G("mark miss","Dash:",e.miss_meaning)}
</p>`;let[t,s]=e.keys==="flags"?["Green:","Yellow:"]:["Black:","White:"],n=(o,r)=>/^[xo]$/.test(o)?`${o} = ${r}`:r;return i`
<p class="legend" data-keys=${e.keys}>
${G("key exact",t,n(e.exact_mark,e.exact_meaning))}
${G("key partial",s,n(e.partial_mark,e.partial_meaning))}
${e.miss_mark?G("key none",`${e.miss_mark}:`,e.miss_meaning):h}
</p>`}function G(e,t,s){return i`<span><span class=${e} role="img" aria-label=${t}></span>${s}</span>`}function os(e){return e.by_place?{...e,by_place:!1,miss_mark:""}:e}function Pr(e){let t="";return s=>{s!==t&&(t=s,e(s))}}function Br(){var t;let e=(t=/^#key=(.*)/i.exec(location.hash))==null?void 0:t[1];return e!==void 0&&history.replaceState(null,"",location.pathname+location.search),e??""}function Hr(){let e={json:"",key:""};return t=>{let s=JSON.stringify(t);return s!==e.json&&(e={json:s,key:crypto.getRandomValues(new Uint32Array(3)).join("-")}),e.key}}var _n=["repeats","clues"];async function Ur(){try{return await(await fetch("/catalog.json")).json()}catch{return null}}function rs(e,t,s,n){var l;let o=c=>n(c.target.value),r=t.map(c=>i`
<option value=${c.value} .selected=${c.value===s}>${c.label}</option>`),a=(l=t.find(({value:c})=>c===s))==null?void 0:l.description;return i`
<label class="field">${e}
<select aria-label=${e} @change=${o}>${r}</select>
${a?i`<small class="help">${a}</small>`:h}
</label>`}function xn(e){for(let t of document.querySelectorAll("details"))t.contains(e)&&(t.open=!0)}var is=class{rules;settings={};#t={rules:{},settings:{}};#e=new Set;#s;#n;#o;constructor(t,s,n){this.#s=t,this.#o=s,this.#n=(n==null?void 0:n.settings)??{},this.rules={preset:(n==null?void 0:n.sheet.preset)??t.presets[0].name};for(let o of t.fields.filter(({part:r})=>r==="rules")){let r=(n==null?void 0:n.sheet[o.key])??null;r!==null&&r!==this.#a(o)&&(this.rules[o.key]=r)}}get hasChanges(){return Object.keys({...this.#t.rules,...this.#t.settings}).length>0}get mode(){return this.settings.mode??this.#n.mode}choosePreset(t){this.rules={preset:t,...this.#t.rules},this.#o()}startFrom(t){this.settings={...t,...this.#t.settings},this.#d()}draw(t,s){return i`
${this.#r()}
${this.drawFields(t.filter(({more:n})=>!n))}
<details>
<summary>More</summary>
<div class="stack">${this.drawFields(t.filter(({more:n})=>n))}${s}</div>
</details>`}drawFields(t){let s=t.some(({scope:o})=>o==="room"),n=t.filter(({scope:o})=>!s||o!=="solo");return i`<div class="fields">${n.map(o=>this.#m(o))}</div>`}#r(){let t=this.#s.presets.map(({name:s,summary:n,description:o})=>({value:s,label:`${n} (${s})`,description:`${n}. ${o}`}));return rs("Rules",t,this.rules.preset,s=>this.choosePreset(s))}get#i(){let{presets:t}=this.#s;return t.find(({name:s})=>s===this.rules.preset)??t[0]}#a({key:t,default:s}){let n=this.#i,{pegs:o,colors:r,symbols:a,repeats:l}=this.rules;if(t==="guesses"){let c=r||!a,u=`${o??n.pegs}x${r??n.colors}`;return c?this.#s.usual_guesses[this.#i.name][u]??null:null}return t==="guess_repeats"?l??n.guess_repeats:n[t]??s}#c({part:t,key:s,default:n}){return t==="rules"?this.rules[s]??null:{[s]:n,...this.#n,...this.settings}[s]}#u(t,s){let{part:n,key:o}=t,r=_n.includes(o)&&s===this.#a(t);for(let a of[this[n],this.#t[n]])a[o]=r?null:s,delete a[t.resets];this.#d(),this.#o()}#d(){for(let{key:t}of this.#s.fields.filter(s=>this.#l(s)))delete this.settings[t]}#l({only_in_mode:t}){return t!==""&&t!==this.mode}#m(t){let s=this.#c(t);if(this.#l(t))return h;if(t.key==="guess_repeats"&&(this.rules.repeats??this.#i.repeats))return h;switch(t.kind){case"choice":return rs(t.label,t.choices,s??this.#a(t),n=>this.#u(t,n));case"switch":return this.#y(t,!!(s??this.#a(t)));case"text":return this.#h(t,s);default:return this.#f(t,s)}}#h(t,s){let n=o=>this.#u(t,o.target.value.trim()||null);return i`
<label class="field">${t.label}
<input aria-label=${t.label} autocomplete="off" autocapitalize="characters"
spellcheck="false" placeholder=${this.#p(t)}
.value=${String(s??"")} @change=${n}>
<small class="help">${t.help}</small>
</label>`}#p(t){return t.part==="settings"?t.only_in_mode?t.least:"off":this.rules[t.resets]?"auto":this.#a(t)??"auto"}#y(t,s){return i`
<label class="switch">
<input type="checkbox" .checked=${s} @change=${()=>this.#u(t,!s)}>
<span>${t.label} <small class="help">${t.help}</small></span>
</label>`}#f(t,s){let n=u=>{let d=u.target;this.#u(t,d.value===""?null:d.valueAsNumber)},o=u=>{xn(u.target),this.#e.add(t.key),this.#o()},r=()=>{this.#e.delete(t.key),this.#o()},a=i`<small class="help">${t.help}</small>`,l=`${t.label} must be a whole number from ${t.least} to ${t.most}.`,c=i`<small class="help bad" role="alert">${l}</small>`;return i`
<label class="field number">${t.label}
<input type="number" inputmode="numeric" aria-label=${t.label} title=${t.help}
min=${t.least??h} max=${t.most??h}
placeholder=${this.#p(t)}
.value=${String(s??"")} @input=${r} @change=${n}
@invalid=${o}>
${this.#e.has(t.key)?c:h}
${t.part==="settings"?a:h}
</label>`}};var qr=5;function An(e,t,s,{isCited:n,highlights:o=[],isDiscussed:r,onPegClick:a}={}){var g;let l=o.filter(y=>y.row===s),c=l.flatMap(y=>y.pegs),u=l.flatMap(y=>y.marks),d=Array(e.pegs).fill(t.clue?bt:et),m=((g=t.clue)==null?void 0:g.places)??"",f=(y,lt)=>b(e,y,{mark:m[lt],isLit:c.includes(lt+1),isMarkLit:u.includes(lt+1),onClick:a?()=>a(lt,y):void 0});return i`
<li class="row played" ?data-missed=${!t.clue} ?data-cited=${n||l.length>0}
?data-lit-pegs=${c.length>0} ?data-discussed=${r}>
<span class="turn">${s}</span>
${w(e,t.code?[...t.code]:d,f)}
${m?h:S(e,t.clue,u)}
<span class="words">
${m?i`<span class="unseen">${St(t)}</span>`:ns(t)}
${t.note?i`<bdi class="note">${t.note}</bdi>`:h}
</span>
</li>`}function zr(e,t,s,n){return i`
<li class="row sent" ?data-tried=${s===null}>
<span class="turn">${s}</span>
${w(e,[...t])}
${Ct(e)}
<span class="words">${n}</span>
</li>`}function Sn(e,t){return i`
<li class="row" aria-hidden="true">
<span class="turn">${t}</span>
${w(e,Array(e.pegs).fill(et))}
${Ct(e)}
</li>`}function Ct(e){return e.by_place?h:S(e,null)}function Kr({rules:e,round:t},s,n){let o=s.rows.slice(-n),r=Cn(s)-o.length+1,a=o.map((g,y)=>An(e,g,r+y)),c=s.rows.some(g=>g.clue)?as(s):t==null?void 0:t.boards.some(as);for(;!s.finished&&a.length<Math.min(n,e.guesses);)a.push(Sn(c?os(e):e,r+a.length));let u=r-1,d=`${u} earlier ${u===1?"row":"rows"} not shown`,m=s.finished||a.length>=e.guesses,f=i`<p class="shortened">${a.length} of ${e.guesses} rows shown</p>`;return i`
${u>0?i`<p class="shortened">${d}</p>`:h}
<ol class="rows small" ?data-clues-only=${c}>${a}</ol>
${u>0||m?h:f}`}function Cn(e){return e.rows_left_out+e.rows.length}function as({rows:e}){return e.some(t=>t.clue&&!t.code)}function Vr(e){return(e==null?void 0:e.boards.some(({code:t})=>t))??!1}function Xr({team:e}){return e.length>0}var Tn=7;function ei(e,t,s,n){let o=(r,a)=>b(t,r,{held:e.draft.held.includes(a),onClick:()=>e.edit(l=>l.takeBack(a))});return i`
<li class="row current" aria-current="step">
<span class="turn">${s}</span>
${w(t,e.draft.pegs,o)}
${Ct(t)}
<span class="words">${n.replace(/:$/,"")}</span>
</li>`}function si(e,t){let s=t.symbols.length,n=s>Tn?Math.ceil(s/2):s,o=t.symbols.map(({symbol:r})=>{let a=e.draft.crossed.includes(r),l=c=>{c.preventDefault(),e.edit(u=>u.toggleCrossed(r))};return i`
<button class="swatch" aria-label=${H(t,r)} ?data-crossed=${a}
title=${a?"crossed off":h} data-harmless @contextmenu=${l}
@click=${()=>e.edit(c=>c.place(r))}>${b(t,r)}</button>`});return i`
<div class="palette" role="group" aria-label="Pegs" .style=${`--columns: ${n}`}>
${o}
</div>`}function ni(e,t){let s=e.draft.isFull&&e.draft.sent===null;return i`
<div class="answer">
<button data-harmless @click=${()=>e.edit(n=>n.takeBackLast())}>
Delete
</button>
<button class="primary" data-action=${t.kind} data-enter ?data-unready=${!s}
?data-harmless=${e.draft.isUntouched&&!s}
@click=${()=>e.answer()}>${t.button}</button>
</div>`}function ii({name:e,color:t},s=""){return i`<bdi class="name" ?data-team=${t}
.style=${t?`--team: ${t}; ${s}`:s}>${e}</bdi>`}function En({name:e,extras:t}){return t?`${e} (${t})`:e}function ai({players:e},{seat:t,team:s}){var n;return s.length===0?((n=e.find(o=>o.seat===t))==null?void 0:n.extras)??"":Rn(e.filter(o=>s.includes(o.seat)))}function Rn(e){return e.map(En).join(", ")}function ci(e){return e?i`<small class="small-print"><bdi>${e}</bdi></small>`:h}var Tt=5;function ui(e){let t=[...(e==null?void 0:e.children)??[]];if(e===null||t.length===0)return;let s=it(t.filter(d=>d.matches(".played, .sent, .current")))??t[0],n=t.filter(d=>d.matches("[data-cited]")),o=[...new Set([...n,s])],r=o.reduce((d,m)=>d+m.offsetHeight,0),a=s.matches("[data-discussed]")?[s]:n;e.style.removeProperty("--spare");let l=r+2*Tt<=e.clientHeight?o:a,c=l.slice(0,-1);Nn(t,c),c.length>0&&(e.scrollTop=0),On(e,it(l)??s);let u=t.filter(d=>!l.includes(d));for(let d of c)Mn(e,d,u)}function Mn(e,t,s){let n=t.getBoundingClientRect().bottom,r=s.map(a=>a.getBoundingClientRect()).find(({top:a,bottom:l})=>a+1<n&&n<l-1);r&&(e.style.setProperty("--spare",`${r.height}px`),e.scrollTop+=r.bottom-n)}function Nn(e,t){let s=-Tt;for(let n of e){let o=t.includes(n);n.toggleAttribute("data-pinned",o),n.style.top=o?`${s}px`:"",s+=o?n.offsetHeight:0}}function On(e,t){let s=t.getBoundingClientRect(),n=e.getBoundingClientRect(),o=Math.max(0,s.bottom+Tt-n.bottom),r=Math.max(0,n.top-s.top+Tt);e.scrollTop+=o-r}function di(){let e=document.getElementById("chat-log");e==null||e.scrollTo({top:e.scrollHeight})}var Ln=4e3,cs=0,at=null;function gi({text:e,url:t,isMain:s}){let n=[e,t].filter(Boolean).join(`
`),o={text:e||void 0,url:t||void 0},r=a=>a.currentTarget;return i`
<div class="share">
<button type="button" class=${s?"primary":""}
@click=${a=>Pn(r(a),o,n)}>Share</button>
<button type="button" @click=${a=>Bn(r(a),n)}>Copy</button>
<div class="share-answer" aria-live="polite"></div>
</div>`}async function Pn(e,t,s){try{await navigator.share(t)}catch(n){let o=n instanceof DOMException&&n.name==="AbortError";Et(e,o?h:In(s))}}function In(e){let t=encodeURIComponent(e.replace(/\n/g,`\r
`));return i`
<a class="button" href="sms:?&body=${t}">Text message</a>
<a class="button" href="mailto:?subject=Mastermind&body=${t}">E-mail</a>
<p class="muted">For another app, use Copy and paste it there.</p>`}async function Bn(e,t){try{await navigator.clipboard.writeText(t)}catch{if(!Hn(e,t)){let s=i`<textarea readonly rows="3" .value=${t}></textarea>`;Et(e,i`<label class="field">Select this, and copy it yourself. ${s}</label>`);return}}Et(e,i`<p class="copied">Copied</p>`),cs=setTimeout(()=>Et(e,h),Ln)}function Hn(e,t){let s=document.createElement("textarea");s.className="unseen",s.value=t,s.readOnly=!0,e.after(s),s.focus({preventScroll:!0}),s.setSelectionRange(0,t.length);let n=document.execCommand("copy");return s.remove(),e.focus({preventScroll:!0}),n}function Et(e,t){var s;clearTimeout(cs),at&&_(h,at),at=(s=e.parentElement)==null?void 0:s.lastElementChild,_(t,at),t!==h&&at.scrollIntoView({block:"nearest"})}var ls=/^[A-Z0-9]$/,Dn=/^(?:Key|Digit)(.)$/;function $i({target:e,ctrlKey:t,metaKey:s,altKey:n}){return!(t||s||n||e.closest("input"))}function bi(e,t,s){var r;let n=s.target,o=Un(t,s);if(s.key==="Enter"&&!n.closest("button, a"))(r=(document.querySelector("dialog[open]")??document).querySelector("[data-enter]"))==null||r.click();else if(e.isComposing&&s.key==="Backspace")e.edit(a=>a.takeBackLast());else if(e.isComposing&&hs(t,o))e.edit(a=>a.place(o));else if(e.isComposing&&ls.test(o))e.notify({text:`There is no peg "${o}". Choose one of those below.`,tone:"bad"});else return;Fn(s)}function Fn(e){e.preventDefault(),e.target.blur()}function wi(e){var s;let t=e.target.closest("button");t&&!t.form&&(e.preventDefault(),(s=document.activeElement)==null||s.blur())}function Un(e,{key:t,code:s}){var o;let n=t.toUpperCase();return hs(e,n)||ls.test(n)?n:((o=Dn.exec(s))==null?void 0:o[1])??n}function hs(e,t){return e.symbols.some(s=>s.symbol===t)}function re(e){return[p.recall(`pass:${e}`)??[]].flat()}function Wn(e,t){let s=re(e),n=s.find(({card:r})=>r===t.card),o=s.filter(r=>r.card&&r!==n);p.remember(`pass:${e}`,[...o,{...n,...t}])}function xi(e,t){let s=re(e).filter(n=>n.card!==t);p.remember(`pass:${e}`,s)}function Ai(e){return $.recall(`visit:${e}`)??{}}function Gn(e,t){$.remember(`visit:${e}`,t)}function us({room:e,token:t,card:s,server:n}){wt({server:n,card:s}),Wn(e,{token:t,card:s,server:n}),Gn(e,{card:s,seated:!0}),p.remember("last-room",e)}function ct(){let e=p.recall("last-room");return re(e).some(({token:t})=>t)?String(e):null}function Si(e){ct()===e&&p.remember("last-room",null)}function ds(e){$.remember("walk-in",e)}function Ci(e){let t=$.recall("walk-in");return t&&$.remember("walk-in",null),t===`/${e}`}var Rt=class{mine=null;offered=null;typed="";mistake="";problem="";isShown=!1;isChecking=!1;#t;#e;constructor(t,s,n){this.step=t,this.options=s,this.#t=s.link,this.#e=n,this.asker=new W({opened:()=>{this.#s()},failed:n.redraw})}get card(){let{inRoom:t}=this.options;return(t==null?void 0:t.server)===this.asker.server?t.card:this.asker.card}get mayHaveResults(){return this.asker.server!==null&&this.card===void 0||F(this.card)?!1:this.mine===null||this.mine.has_results||this.mine.has_clubs}goTo(t){this.step=t,this.isShown=!1,this.#e.redraw()}toggleShown(){this.isShown=!this.isShown,this.#e.redraw()}async tryTyped(t){this.typed=t,await this.#r(t),this.offered!==null&&this.mine===null&&await this.#n(),!(this.offered===null||this.step!=="type")&&(this.offered.member?this.goTo("member"):this.isReplacing&&(this.mayHaveResults||ct()!==null)?this.goTo("take"):this.take())}get isReplacing(){var t;return this.card!==void 0&&this.card!==((t=this.offered)==null?void 0:t.card)}take(){var n,o;let{offered:t,asker:s}=this;t===null||s.server===null||(t.card!==this.card&&Qe(s.server,t.card),t.peg_style&&O(t.peg_style),t.member&&Je(t.card,t.member.name),(this.typed||t.member)&&ft(t.card),this.#e.close(),(o=(n=this.options).onChange)==null||o.call(n,t))}turnDown(){this.offered=null,this.typed="",this.goTo("type")}forget(){var t,s;rt(),this.#e.close(),(s=(t=this.options).onChange)==null||s.call(t,null)}async#s(){var t;((t=this.mine)==null?void 0:t.card)!==this.card&&(this.mine=null,this.isShown=!1),await this.#n(),this.#t!==void 0&&await this.#o(this.#t),this.#e.redraw()}async#n(){if(this.card!==void 0){let{replies:t,refusal:s}=await this.asker.ask({type:"show_card"},this.card);this.mine=t[0]??this.mine,this.problem=(s==null?void 0:s.message)??""}}async#o(t){await this.#r(t),this.asker.connection.isOpen&&(this.#t=void 0,this.offered===null?this.step="type":this.offered.member?this.step="member":this.offered.card===this.card&&this.take())}async#r(t){this.isChecking=!0,this.mistake="",this.#e.redraw();let{replies:s,refusal:n}=await this.asker.ask({type:"show_card"},t);this.isChecking=!1,this.offered=s[0]??null,this.mistake=(n==null?void 0:n.message)??"",this.#e.redraw()}};function ps(e){let t=e.base64?Uint8Array.from(atob(e.text),n=>n.charCodeAt(0)):e.text,s=document.createElement("a");s.href=URL.createObjectURL(new Blob([t],{type:e.media_type})),s.download=e.name,s.click(),setTimeout(()=>URL.revokeObjectURL(s.href),6e4)}var ms="My Mastermind card",fs=["Keep it secret. Anyone who has it can play as you, and see or delete your results.",`To use it, open the game's front page, choose "I have a card", and type it in.`,"That works even when the game has a new address."];function ie({card:e,qr:t}){let s=e.split("-").map(n=>i`<span>${n}</span> `);return i`
<div class="card-face">
<p class="code">${s}</p>
${Fe(t,"QR code of your card")}
</div>`}function gs({card:e,link:t}){let s=[ms,"",e,"",...fs,"",t??"",""].join(`
`);ps({name:"mastermind-card.txt",media_type:"text/plain",text:s})}function ys(e,t){var o;(o=document.querySelector(".printout"))==null||o.remove();let s=document.createElement("div");s.className="printout";let n=fs.map(r=>i`<p>${r}</p>`);_(i`<h1>${ms}</h1>${ie(e)}${n}`,s),document.body.prepend(s),t.then(()=>s.remove()),print()}var jn={mine:{title:"My card",draw:zn},type:{title:"I have a card",draw:Jn},take:{title:"Use this card?",draw:Zn},member:{title:"Is this you?",draw:Qn},forget:{title:"Not you?",draw:to}},Yn="This browser's card has results. Without a copy of it, nobody can get them back.",qn="This browser's card leads a club. Without a copy of it, you are locked out of that club.",ae=i`<p class="muted" role="status">Asking the server…</p>`;async function j(e,t={}){let s=new v,n=()=>{let{title:r,draw:a}=jn[o.step],l=i`
<div class="sheet-body my-card">
${pt(o.asker.connection)}
${a(o,s)}
</div>`;s.show(r,l)},o=new Rt(e,t,{redraw:n,close:()=>s.close()});n(),await s.closed,o.asker.connection.stop()}function zn(e,t){let s=i`
<div class="choices others">
<button @click=${()=>e.goTo("type")}>I have a card</button>
<button @click=${()=>e.goTo("forget")}>Not me</button>
</div>`;return i`
<p>Your card tells the game who you are. It brings back your results and your seat, on any device.</p>
<p>
<strong>It is a secret, like a password.</strong>
Anyone who sees it can play as you, and see or delete your results.
</p>
${e.mine?Vn(e,e.mine,t):Kn(e)}
${e.options.inRoom?h:s}
${Xn()}`}function Kn({asker:e,card:t,problem:s}){return s?i`<p class="bad" role="alert">${s}</p>`:e.server!==null&&t===void 0?i`<p class="muted">This browser has no card yet. You get one when you first play.</p>`:ae}function Vn(e,t,s){let n=r=>()=>{ft(t.card),r()},o=i`
${ie(t)}
<p class="muted">Scan it with your other device, or type it there under "I have a card".</p>
<button @click=${n(()=>s.close())}>I have written it down</button>`;return i`
<button class="primary" @click=${()=>e.toggleShown()}>
${e.isShown?"Hide my card":"Show my card"}
</button>
${e.isShown?o:h}
<p>Keep a copy. This browser forgets your card when the game's address changes.</p>
<div class="choices">
<button @click=${n(()=>ys(t,s.closed))}>Print it</button>
<button @click=${n(()=>gs(t))}>Save it as a file</button>
</div>`}function Xn(){let e=kt();return e.length===0?h:i`
<details>
<summary>Show old cards that this server does not know</summary>
<ul>${e.map(t=>i`<li class="address">${t}</li>`)}</ul>
</details>`}function Jn(e){return i`
<form class="stack" method="dialog" @submit=${s=>{s.preventDefault();let n=new FormData(s.target);e.isChecking||e.tryTyped(String(n.get("card")))}}>
<label class="field">Your card
<input name="card" required autofocus autocomplete="off" autocorrect="off"
autocapitalize="characters" spellcheck="false" enterkeyhint="go"
placeholder="XXXX-XXXX-XXXX-XXXX" aria-describedby="card-help"
aria-invalid=${e.mistake!==""} .value=${e.typed}>
</label>
<p id="card-help" class="help">
Type it, or paste a link that has it, even an old link. Capitals and spaces do not matter.
</p>
${e.mistake?i`<p class="bad" role="alert">${e.mistake}</p>`:h}
<button class="primary" ?data-unready=${e.isChecking}>Use this card</button>
</form>`}function Zn(e,t){if(e.offered===null)return ae;let s=i`
<p>This browser has another card already. It will forget that one, with its name and seats.</p>
${ce(e)}`;return i`
<p>Only use a card that is your own. Whoever has it can see all that you play with it.</p>
${e.isReplacing?s:h}
<div class="choices">
<button @click=${()=>t.close()}>Cancel</button>
<button class="primary" @click=${()=>e.take()}>Yes, it is mine</button>
</div>`}function Qn(e){var s;let t=(s=e.offered)==null?void 0:s.member;return i`
<p class="member-name" translate="no" dir="auto">${t==null?void 0:t.name}</p>
<p class="member-club"><bdi>${t==null?void 0:t.club}</bdi></p>
${e.isReplacing?ce(e):h}
<div class="choices">
<button @click=${()=>e.turnDown()}>No</button>
<button class="primary" autofocus @click=${()=>e.take()}>Yes</button>
</div>`}function to(e,t){let{asker:s,card:n,mine:o,problem:r}=e;if(!(o!==null||r!==""||s.server!==null&&!n)&&s.connection.failures===0)return ae;let l=i`
<p class="bad strong" role="alert">
It will also forget a card for another server that had this address. That card may have results.
</p>`;return i`
<p>This browser will forget its card, name and seats, so that the next person starts afresh.</p>
${ce(e)}
${s.server!==null&&Xe(s.server)?l:h}
<div class="choices">
<button @click=${()=>t.close()}>Cancel</button>
<button class="danger" @click=${()=>e.forget()}>Forget the card</button>
</div>`}function ce(e){return e.mayHaveResults?e.mine===null?i`
<p class="bad strong" role="alert">
This browser's card may have results. Without a copy of it, nobody can get them back.
</p>`:i`
<p class="bad strong" role="alert">
${e.mine.has_clubs?qn:Yn}
</p>
<button @click=${()=>e.goTo("mine")}>Save that card first</button>`:h}function $s(e){return i`<button @click=${()=>{rt(),e(),j("type",{onChange:e})}}>Next pupil</button>`}function bs(){let e=vt();return e?i`<p class="bad" role="alert">${e}</p>`:h}function vs(e){return e.clubs.length>0||!vt()?e.clubs.map(t=>eo(e,t)):i`
<div class="card my-club">
${bs()}
<button @click=${()=>e.showCard("type")}>Type a new card</button>
</div>`}function eo(e,{club:t,title:s,member:n,rooms:o,due:r}){let a=i`
<div>
<h2>Hello, <bdi translate="no">${n}</bdi></h2>
${$s(()=>e.app.route())}
</div>`;return i`
<div class="card my-club">
${n?a:h}
${o.map(l=>ws(l,"primary"))}
${r.map(l=>ws(l,""))}
<a class="button" href="/club/${t}"><span>Go to <bdi>${s}</bdi></span></a>
</div>`}function ws({label:e,path:t,note:s},n){return i`
<a class="button ${n}" href=${t} data-subject=${t} @click=${()=>ds(t)}>
<bdi>${e}</bdi> <small>${s}</small>
</a>`}var so=2e3,no=3e3,ks="Welcome back! Your card worked. You can carry on where you left off.",_s="Player",oo=["bad_name","too_long"],Mt=class{rooms=null;clubs=[];problem="";opening=null;hasResults=!!p.recall("has-results");welcome=$.recall("welcome");newGame=null;#t=!1;#e=null;#s=null;#n=!1;#o;#r;constructor(t){this.app=t,this.connection=new U({opened:()=>this.#u(),received:s=>this.#p(s),failed:()=>t.redraw()}),this.connection.start(),this.#o=setInterval(()=>this.#d(),so),this.#r=setInterval(()=>this.#m(),no),addEventListener("storage",this.#l),document.title="Mastermind",this.welcome&&$.remember("welcome",null),location.search==="?play"&&(history.replaceState(null,"","/"),this.playComputer())}close(){var t;this.#t=!0,(t=this.newGame)==null||t.close(),this.connection.stop(),clearInterval(this.#o),clearInterval(this.#r),removeEventListener("storage",this.#l)}get card(){return N(this.connection.server)}async showNewGame(t){let{NewGameSheet:s}=await this.app.part("new-game");this.#t||(this.problem="",this.newGame??=new s(this),this.newGame.show(t))}async showCard(t){await j(t,{onChange:s=>this.#i(s)}),this.app.redraw()}#i(t){t&&!t.member&&$.remember("welcome",ks),scrollTo(0,0),this.app.route(),this.app.announce(t?ks:"The card is forgotten.")}playComputer({role:t="breaker",rules:s,settings:n}={},o=void 0){let r=p.recall("name")||_s,a=o?[{type:"add_computer",level:o}]:[],l={name:r,role:t,rules:s,settings:{...n,solo:!0}};this.open(l,...a,{type:"start"})}open(t,...s){this.opening=[{type:"create",...t,features:ss},...s],this.problem="",this.app.redraw(),this.connection.isOpen&&this.#a()}giveUp(){this.connection.isOpen||(this.opening=null),this.problem="",this.app.redraw()}async#a(){if(this.opening===null)return;let{name:t,settings:s}=this.opening[0];for(let n of this.opening){let o=await this.#c(n);if(s.solo&&oo.includes((o==null?void 0:o.code)??"")&&(o=await this.#c({...n,name:_s})),o){this.problem=o.message;break}}this.opening=null,this.#e&&!s.solo&&!s.local&&p.remember("name",t),this.#e?(scrollTo(0,0),this.app.go(`/${this.#e}`)):this.app.redraw()}#c(t){let{connection:s}=this;return t.type==="create"?Ze(s,t):s.request(t)}#u(){this.rooms!==null&&this.app.reloadIfStale(),this.card===void 0?this.hasResults=!1:this.#h("show_card"),M(()=>this.app.redraw()),this.#d(),this.#a()}#d(){document.visibilityState==="visible"&&this.connection.request({type:"list"})}#l=()=>{this.#s&&this.#s.card!==this.card&&(this.#s=null,this.clubs=[],M(()=>this.app.redraw()))};#m(){var t;this.#l(),(t=this.#s)!=null&&t.has_clubs?this.#h("list_clubs"):this.#s===null&&F(this.card)&&this.#h("show_card")}async#h(t){let{card:s,connection:n}=this,o=t==="list_clubs"&&document.visibilityState!=="visible";if(this.#n||this.opening!==null||o)return;this.#n=!0;let r=await n.request({type:t,card:s});this.#n=!1,(r==null?void 0:r.code)==="bad_card"&&s===this.card&&F(s)?(ot(n.server,r),this.#l(),M(()=>this.app.redraw())):r===null&&t==="show_card"&&this.#s!==null&&this.#m()}#p(t){t.type==="rooms"?(this.rooms=t.rooms,M(()=>this.app.redraw())):t.type==="seated"?(this.#e=t.room,us(t)):t.type==="clubs"&&this.#s!==null?(this.clubs=t.clubs,M(()=>this.app.redraw())):t.type==="card"&&t.card===this.card&&(this.#s=t,this.hasResults=t.has_results,p.remember("has-results",t.has_results),M(()=>this.app.redraw()))}};function xs(e){let t=[String(e.rules.preset),e.players===1?"1 player":`${e.players} players`,e.playing?"playing":"waiting"];return e.open||t.push("no free seats"),e.password&&t.push("password"),e.members_only&&t.push("members only"),t.join(" \xB7 ")}var ro=" *[A-Za-z0-9]{1,12} *",As=4;function Cs(e){return i`
<section class="card friends" aria-labelledby="friends-title">
<h2 id="friends-title">With friends</h2>
<form class="code-box" @submit=${s=>{s.preventDefault();let n=new FormData(s.target).get("code");e.app.go(`/${String(n).trim().toUpperCase()}`)}}>
<label class="field">Room code
<input name="code" required pattern=${ro} autocomplete="off"
title="The letters on the host's screen"
autocapitalize="characters" spellcheck="false" enterkeyhint="go">
</label>
<button>Join</button>
</form>
<div class="pair">
<button aria-haspopup="dialog" @click=${()=>e.showNewGame("room")}>Open a room</button>
<a class="button" href="/challenge">Send a challenge</a>
</div>
${io(e.rooms)}
</section>`}function io(e){if(e===null)return i`<p class="help">Looking for open rooms…</p>`;let t="To join a class, use its room code or its QR code.";if(e.length===0)return i`<p class="help">No room is listed yet. ${t}</p>`;let s=e.slice(As),n=i`<details><summary>More rooms</summary>${Ss(s)}</details>`;return i`
<h3>Open rooms</h3>
${Ss(e.slice(0,As))}
${s.length>0?n:h}
<p class="help">${t}</p>`}function Ss(e){let t=e.map(s=>i`
<li>
<a href="/${s.room}" data-subject=${s.room}>
<strong class="code">${s.room}</strong>
<bdi class="name">${s.owner}</bdi>
<small class="muted">${xs(s)}</small>
</a>
</li>`);return i`<ul class="room-list">${t}</ul>`}var Es="Colors and shapes",ao={R:"red",Y:"yellow",B:"blue",G:"green",P:"purple",W:"white",O:"orange",C:"cyan",M:"magenta",L:"lime",T:"teal",K:"black"},Ts={symbols:Object.entries(ao).map(([e,t])=>({symbol:e,name:t}))};function Rs(){return i`<button @click=${co}>${Es}</button>`}async function co(){let e=new v,t="",s=()=>e.show(Es,lo(n,t)),n=async r=>{O({...k(),...r,isUnsent:!0}),s(),t=await oe(),s()},o=new B;o.add(window,"storage",s),s(),await e.closed,o.removeAll()}function lo(e,t){let s=(r,a)=>i`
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
</div>`}var Nt={pegs:4,symbols:[{symbol:"R",name:"red"},{symbol:"Y",name:"yellow"},{symbol:"B",name:"blue"},{symbol:"G",name:"green"},{symbol:"P",name:"purple"},{symbol:"W",name:"white"}]},Ms="RYBG",ho=[{text:"A black mark means right color, right place. Here that is the red peg.",guess:{code:"RPPP",exact:1,partial:0}},{text:"A white mark means right color, wrong place. Here that is the green peg.",guess:{code:"GPPP",exact:0,partial:1}},{text:"A clue never says which pegs it means. Compare your rows to work it out.",guess:{code:"RBYP",exact:1,partial:2}},{text:"All black: you win! Try to get there in few guesses.",guess:{code:Ms,exact:4,partial:0}}];function uo(e){let t=new v,s=()=>{t.close(),e==null||e()},n=i`
<div class="sheet-body how-to-play" tabindex="0" role="document" .style=${Ke(Nt)}>
<section>
<p>Find the hidden code. Each guess earns a clue. Say the code is:</p>
<div class="picture code">${w(Nt,[...Ms])}</div>
</section>
${ho.map(po)}
${e?i`<button @click=${s}>This game's rules</button>`:h}
</div>`;t.show("How to play",n)}function po({text:e,guess:{code:t,exact:s,partial:n}}){let o=`${s} black, ${n} white`;return i`
<section>
<div class="picture">
${w(Nt,[...t])}
${S(Nt,{exact:s,partial:n})}
<span>${o}</span>
</div>
<p>${e}</p>
</section>`}function Ns(){return i`<button @click=${()=>uo()}>How to play</button>`}function Ls(e){let t=[Ot("Choose the game",()=>e.showNewGame("solo")),Ot("Pass and play",()=>e.showNewGame("local")),L("Puzzles","/puzzle"),L("Training","/train"),L("Let the computer guess your code","/maker"),L("Help at a real board","/assist"),L("Run a club or class","/club")],s=[L("Your matches","/my/matches"),Ot("My card",()=>e.showCard("mine"))],n=[Ns(),Rs(),L("Statistics","/stats"),Ot("I have a card",()=>e.showCard("type")),...e.card===void 0?[]:s];return i`<nav aria-label="Everything else">${Os("More to play",t)}${Os("For you",n)}</nav>`}function Os(e,t){return i`<div><h2>${e}</h2><ul>${t.map(s=>i`<li>${s}</li>`)}</ul></div>`}function L(e,t){return i`<a class="button" href=${t}>${e}</a>`}function Ot(e,t){return i`<button aria-haspopup="dialog" @click=${t}>${e}</button>`}var mo="M6.5 4v12l10-6z",fo="M10 5.5C8 4 5 3.5 2 4v11c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5V4c-3-.5-6 0-8 1.5v11",go="M3 4.5h14V17H3zM3 9h14M7 2v4M13 2v4";function Ps(e){let t=new Mt(e),s=!1;return{draw:()=>yo(t),settle:()=>{var o,r;(o=t.newGame)==null||o.redraw(),s||(s=!0,(r=document.querySelector("h1"))==null||r.focus({preventScroll:!0}))},close:()=>t.close()}}function yo(e){var c;let{card:t,hasResults:s}=e,n=e.clubs.some(({member:u})=>!u),o=t&&(s||n),r=ct(),a=e.clubs.some(({rooms:u})=>u.some(({path:d})=>d===`/${r}`)),l=i`<a class="button way-back" href="/${r}">Back to your game in ${r}</a>`;return i`
<div class="home">
<header>
<h1 tabindex="-1">${Ue()}</h1>
<p class="muted greeting">Can you break the secret code?</p>
${e.welcome?i`<p class="card good strong">${e.welcome}</p>`:h}
${vs(e)}
${r&&!a?l:h}
${o?De(t,()=>e.showCard("mine"),{isLeader:n}):h}
${(c=e.newGame)!=null&&c.isShown?h:$o(e)}
</header>
<main>
<div class="doors">${bo(e)}</div>
${Cs(e)}
</main>
${Ls(e)}
</div>`}function $o({connection:e,problem:t}){return[pt(e),t?i`<p class="bad" role="alert">${t}</p>`:h]}function bo(e){let t=i`
<button aria-describedby="about-play" ?disabled=${e.opening!==null}
@click=${()=>e.playComputer()}>
${le("#7fe0a0",he(mo))} Play the computer
<small id="about-play" aria-hidden="true">Find its secret code.</small>
</button>`,s=i`
<a class="button" href="/learn" aria-describedby="about-learn">
${le("#ffd12e",he(fo))} Learn
<small id="about-learn" aria-hidden="true">
${e.hasResults?"Short lessons, one idea at a time.":"New here? Start with a lesson."}
</small>
</a>`,n=i`
<a class="button" href="/daily" aria-describedby="about-daily">
${le("#a3c8ff",he(go))} Today's code
<small id="about-daily" aria-hidden="true">One a day, the same for everyone.</small>
</a>`;return e.hasResults?[t,s,n]:[s,t,n]}function le(e,t){return i`<span class="badge" aria-hidden="true" .style=${`--color: ${e}`}>${t}</span>`}function he(e){return i`<svg class="icon" viewBox="0 0 20 20"><path d=${e} /></svg>`}async function Ga({label:e,warning:t}){let s=new v,n=!1,r=i`
<div class="sheet-body">
<p>${t}</p>
<div class="choices">
<button autofocus @click=${()=>s.close()}>Cancel</button>
<button class="danger" @click=${()=>{n=!0,s.close()}}>${e}</button>
</div>
</div>`;return s.show("Are you sure?",r),await s.closed,n}var Is=class{round=0;pegs=[];held=[];crossed=[];sent=null;isSecret=!1;hint=null;constructor(t){Object.assign(this,t)}get isFull(){return!this.pegs.includes("")}get isUntouched(){return this.pegs.every((t,s)=>t===""||this.held.includes(s))}get reminderToFill(){return{text:`Fill all ${this.pegs.length} places first.`,tone:"bad"}}get code(){return this.pegs.join("")}follow(t){var o,r;let s=((o=t.round)==null?void 0:o.number)??0;(s!==this.round||t.rules.pegs!==this.pegs.length)&&(this.round=s,this.#t(t)),((r=this.hint)==null?void 0:r.position)!==Bs(t)&&(this.hint=null);let n=t.question.command;this.sent&&((n==null?void 0:n.type)!==this.sent.type||n.turn!==this.sent.turn)&&(!wo(this.sent,t)&&this.isUntouched&&this.restore(),this.sent=null),(n==null?void 0:n.type)==="set_code"?this.isSecret=!0:this.isSecret&&(n==null?void 0:n.type)==="guess"&&this.#t(t)}keepHint(t,s){var o;let n=((o=ue(s.round))==null?void 0:o.highlights)??[];this.hint={text:t,highlights:n,position:Bs(s)}}#t({rules:t}){this.pegs=Array(t.pegs).fill(""),this.held=[],this.crossed=[],this.sent=null,this.isSecret=!1}place(t){this.isFull||(this.pegs[this.pegs.indexOf("")]=t)}takeBack(t){this.pegs[t]="",this.held=this.held.filter(s=>s!==t)}takeBackLast(){let s=this.pegs.map((n,o)=>n!==""&&!this.held.includes(o)).lastIndexOf(!0);s>=0&&this.takeBack(s)}toggleHeld(t,s){this.held.includes(t)?this.takeBack(t):(this.held.push(t),this.pegs[t]=s)}toggleCrossed(t){this.crossed.includes(t)?this.crossed=this.crossed.filter(s=>s!==t):this.crossed.push(t)}commit(t){this.sent={...t,code:this.code},this.beginRow()}beginRow(){this.pegs=this.pegs.map((t,s)=>this.held.includes(s)?t:"")}restore(){this.sent&&(this.pegs=[...String(this.sent.code)],this.sent=null)}};function wo(e,{round:t,settings:s}){var o;if(e.type==="set_code"){let r=[t==null?void 0:t.code,...(t==null?void 0:t.boards.map(({code:a})=>a))??[]];return s.local||r.some(a=>(a==null?void 0:a.pegs)===e.code)}let n=ue(t);return((o=n==null?void 0:n.rows[Number(e.turn)-1-n.rows_left_out])==null?void 0:o.code)===e.code}function ue(e){return e==null?void 0:e.boards.find(t=>t.is_mine)}function Bs({round:e}){let t=ue(e);return JSON.stringify([e==null?void 0:e.number,t==null?void 0:t.seat,t==null?void 0:t.in_play,t==null?void 0:t.rows.map(({code:s})=>s)])}function Ka(e,t,s,n){let{held:o}=e.draft,r=[...s].map((a,l)=>i`
<button class="swatch" aria-label="Place ${l+1}, ${H(t,a)}"
aria-pressed=${o.includes(l)}
@click=${()=>e.edit(c=>c.toggleHeld(l,a))}>
${b(t,a,{held:o.includes(l)})}
</button>`);return Hs("Choose the pegs of the last guess that stay for the next.",r,n)}function Va(e,t,s){let{crossed:n}=e.draft,o=t.symbols.map(({symbol:r,name:a})=>i`
<button class="swatch" aria-label=${a||r}
aria-pressed=${n.includes(r)} ?data-crossed=${n.includes(r)}
@click=${()=>e.edit(l=>l.toggleCrossed(r))}>
${b(t,r)}
</button>`);return Hs("This is a note to yourself. You can still play them.",o,s)}function Hs(e,t,s){return i`
<p class="muted">${e}</p>
<div class="marks">${t}</div>
<button class="primary" @click=${s}>Done</button>`}function Za(e){return i`
<button aria-label="Menu" aria-haspopup="dialog" @click=${e}>
<svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
<path d="M2 4h16M2 10h16M2 16h16"/>
</svg>
</button>`}var Ds=/(^|[\s(])([A-Z_]{2,})([.,:;!?)]*)(?=\s|$)/g;function de(e,t){let s=[],n=0;for(let{0:o,1:r,2:a,3:l,index:c}of t.matchAll(Ds))Fs(e,a)&&(s.push(t.slice(n,c)+r),s.push(i`<span class="said-code">${w(e,[...a])}${l}</span>`),n=c+o.length);return[...s,t.slice(n)]}function nc(e,t){return t.replace(Ds,(s,n,o,r)=>Fs(e,o)?n+te(e,[...o])+r:s)}function Fs(e,t){let s=e.symbols.filter(({name:o})=>o).map(({symbol:o})=>o);return t.length===e.pegs&&[...t].every(o=>s.includes(o))&&!Ne(t)}var Us=15;function lc(e,t,s){if(typeof t=="string")return i`<p>${de(e,t.trim())}</p>`;switch(t.type){case"pegs":return pe(e,t);case"narrowing":return vo(e,t);case"split":return ko(e,t);case"try_again":return i`
<button class="small try-again" data-subject="guess ${t.turn}" @click=${()=>s(t.turn)}>
Try it again<span class="unseen">: guess ${t.turn}</span>
</button>`;case"remark":return i`<p class=${t.tone}>${de(e,t.text.trim())}</p>`;case"chart":return h}}function pe(e,{label:t,code:s,clue:n}){let o=(n==null?void 0:n.places)??"",r=i`<span class=${o?"unseen":""}>${(n==null?void 0:n.spoken)||(n==null?void 0:n.text)}</span>`;return i`
<div class="peg-line">
<span class="label">${t}</span>
${w(e,[...s],(a,l)=>b(e,a,{mark:o[l]}))}
${n&&!o?S(e,n):h}
${n?r:h}
</div>`}function vo(e,{row:t,before:s,after:n,text:o}){return i`
${pe(e,t)}
<div class="narrowing">
<span class="bar" .style=${`--before: ${s}; --after: ${n}`}></span>
<span>Codes left: ${o}</span>
</div>`}function ko(e,{row:t,groups:s,largest:n,text:o}){let r=s.map(c=>i`<span .style=${`--share: ${c/n}`}></span>`),a=s.slice(0,Us).join(", "),l=s.length>Us?", and more":"";return i`
<div class="split">
${pe(e,t)}
<span class="groups" role="img" aria-label="Codes in each group: ${a}${l}">${r}</span>
<span>${o}</span>
</div>`}function hc(e){var t;(t=document.querySelector(`.try-again[data-subject="guess ${e}"]`))==null||t.focus()}var _o={activity:()=>import("./screens-ZUCDQBQP.js"),"activity-forms":()=>import("./forms-OABCP2TG.js"),"big-screen":()=>import("./screen-VXKU3WCQ.js"),challenge:()=>import("./screen-J2GNMJRG.js"),club:()=>import("./screens-R2KSX5MV.js"),"new-challenge":()=>import("./make-DKZLBUL6.js"),"new-game":()=>import("./sheet-6KYKVLQD.js"),results:()=>import("./screen-PDDG62Z3.js"),room:()=>import("./screen-A6RRKSHK.js"),stats:()=>import("./screen-EY6FA5PO.js")},xo=/^#card=/i,Ao=["learn","puzzle","train","daily","assist","maker"],Ws=document.getElementById("app"),So=document.getElementById("announcer"),Gs=class{shownPath=location.pathname;activity=null;#t=null;#e=location.pathname;#s=new Map;#n;constructor(t){this.#n=t}part(t){let s=this.#s.get(t)??this.#n(t==="room"?"":t,_o[t]());return this.#s.set(t,s),s}async route(){var n,o;let t=location.pathname;this.shownPath=t,(n=this.activity)==null||n.close(),(o=this.#t)==null||o.close(),this.#t=null,_(null,Ws),this.announce(""),xo.test(location.hash)&&await Co();let s=await To(this,t);t===location.pathname&&this.#t===null&&(this.#t=s(),this.redraw())}go(t){history.pushState(null,"",t),scrollTo(0,0),this.route()}giveWayTo(t){history.replaceState(null,"",t),scrollTo(0,0),this.route()}async play(t,s){let n=this.#t,{ActivitySheet:o}=await this.part("activity");return n!==this.#t||this.activity?!1:(this.activity=new o(t,s),this.redraw(),await this.activity.closed,this.activity=null,n===this.#t)}redraw(){var t,s,n;this.#t&&(_(this.#t.draw(),Ws),me(),(s=(t=this.#t).settle)==null||s.call(t),(n=this.activity)==null||n.redraw())}announce(t){_(t,So)}async reloadIfStale(){try{let t=await fetch(this.#e,{cache:"force-cache"}),s=await fetch("/",{method:"HEAD",cache:"no-store"}),n=t.ok&&t.headers.get("ETag")!==s.headers.get("ETag");s.ok&&n&&location.reload()}catch{}}};function Co(){let e=location.href;return history.replaceState(null,"",location.pathname+location.search),j("take",{link:e})}async function To(e,t){let[s,...n]=t.split("/").filter(c=>c!==""),[o,r]=n,a=s==="my"&&o!==void 0;if(document.documentElement.classList.toggle("showing-results",a),s===void 0)return()=>Ps(e);if(a){let{openResults:c}=await e.part("results");return()=>c(e,o,r)}if(s.toLowerCase()==="stats"){let{openStats:c}=await e.part("stats");return()=>c(e,o)}if(Ao.includes(s.toLowerCase())){let{openActivity:c,SCREENS:u}=await e.part("activity");return()=>c(e,u[s.toLowerCase()])}if(s.toLowerCase()==="challenge"){let{openNewChallenge:c}=await e.part("new-challenge");return()=>c(e)}if(s.toLowerCase()==="c"&&r!==void 0){let{openActivity:c,taskPlan:u}=await e.part("activity");return()=>c(e,u(o,Number(r)))}if(s.toLowerCase()==="c"){let{openChallenge:c}=await e.part("challenge");return()=>c(e,o??"")}if(s.toLowerCase()==="club"&&r==="play"){let{openActivity:c,homeworkPlan:u}=await e.part("activity"),[d,,m="",f="1"]=n;return()=>c(e,u(d,m,Number(f)))}if(s.toLowerCase()==="club"){let{openClubs:c}=await e.part("club");return()=>c(e,o,n.slice(1).join("/"))}if((o==null?void 0:o.toLowerCase())==="watch"){let{openBigScreen:c}=await e.part("big-screen");return()=>c(e,s.toUpperCase())}let{openRoom:l}=await e.part("room");return()=>l(e,s.toUpperCase())}export{me as a,i as b,Ro as c,h as d,_ as e,zs as f,Ce as g,Oo as h,v as i,pt as j,p as k,$ as l,N as m,wt as n,F as o,ot as p,re as q,Wn as r,xi as s,Ai as t,Gn as u,us as v,Si as w,ds as x,Ci as y,B as z,ss as A,xt as B,U as C,W as D,nn as E,De as F,ps as G,Fe as H,ie as I,j as J,Ue as K,$s as L,bs as M,M as N,tr as O,xs as P,bt as Q,et as R,b as S,H as T,w as U,te as V,nr as W,Ke as X,Cr as Y,co as Z,it as _,S as $,Nr as aa,St as ba,Or as ca,os as da,uo as ea,Ns as fa,Pr as ga,Br as ha,Hr as ia,Ur as ja,rs as ka,is as la,qr as ma,An as na,zr as oa,Sn as pa,Kr as qa,Cn as ra,as as sa,Vr as ta,Xr as ua,ei as va,si as wa,ni as xa,Ga as ya,Is as za,Ka as Aa,Va as Ba,Za as Ca,ii as Da,En as Ea,ai as Fa,Rn as Ga,ci as Ha,de as Ia,nc as Ja,lc as Ka,hc as La,ui as Ma,di as Na,gi as Oa,$i as Pa,bi as Qa,Fn as Ra,wi as Sa,Gs as Ta};
/*! Bundled license information:

lit-html/lit-html.js:
(**
* @license
* Copyright 2017 Google LLC
* SPDX-License-Identifier: BSD-3-Clause
*)
*/
