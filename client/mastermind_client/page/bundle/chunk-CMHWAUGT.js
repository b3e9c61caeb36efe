function Ts(){let e=[...document.querySelectorAll("[data-measured]")],t=e.map(s=>s.getBoundingClientRect());e.forEach((s,n)=>{s.style.setProperty("--box-width",`${Math.floor(t[n].width)}px`),s.dataset.measured==="both ways"&&s.style.setProperty("--box-height",`${Math.floor(t[n].height)}px`)})}var Re=globalThis,Cs=e=>e,Nt=Re.trustedTypes,Os=Nt?Nt.createPolicy("lit-html",{createHTML:e=>e}):void 0,Is="$lit$",E=`lit$${Math.random().toFixed(9).slice(2)}$`,Ls="?"+E,Lo=`<${Ls}>`,G=document,ot=()=>G.createComment(""),it=e=>e===null||typeof e!="object"&&typeof e!="function",Ne=Array.isArray,Bo=e=>Ne(e)||typeof(e==null?void 0:e[Symbol.iterator])=="function",Se=`[ 	
\f\r]`,nt=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,Es=/-->/g,Rs=/>/g,W=RegExp(`>|${Se}(?:([^\\s"'>=/]+)(${Se}*=${Se}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),Ns=/'/g,Ms=/"/g,Bs=/^(?:script|style|textarea|title)$/i,Me=e=>(t,...s)=>({_$litType$:e,strings:t,values:s}),r=Me(1),Ta=Me(2),Ca=Me(3),rt=Symbol.for("lit-noChange"),c=Symbol.for("lit-nothing"),Ps=new WeakMap,U=G.createTreeWalker(G,129);function Ds(e,t){if(!Ne(e)||!e.hasOwnProperty("raw"))throw Error("invalid template strings array");return Os!==void 0?Os.createHTML(t):t}var Do=(e,t)=>{let s=e.length-1,n=[],o,i=t===2?"<svg>":t===3?"<math>":"",a=nt;for(let l=0;l<s;l++){let d=e[l],u,h,p=-1,g=0;for(;g<d.length&&(a.lastIndex=g,h=a.exec(d),h!==null);)g=a.lastIndex,a===nt?h[1]==="!--"?a=Es:h[1]!==void 0?a=Rs:h[2]!==void 0?(Bs.test(h[2])&&(o=RegExp("</"+h[2],"g")),a=W):h[3]!==void 0&&(a=W):a===W?h[0]===">"?(a=o??nt,p=-1):h[1]===void 0?p=-2:(p=a.lastIndex-h[2].length,u=h[1],a=h[3]===void 0?W:h[3]==='"'?Ms:Ns):a===Ms||a===Ns?a=W:a===Es||a===Rs?a=nt:(a=W,o=void 0);let $=a===W&&e[l+1].startsWith("/>")?" ":"";i+=a===nt?d+Lo:p>=0?(n.push(u),d.slice(0,p)+Is+d.slice(p)+E+$):d+E+(p===-2?l:$)}return[Ds(e,i+(e[s]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),n]},at=class e{constructor({strings:t,_$litType$:s},n){let o;this.parts=[];let i=0,a=0,l=t.length-1,d=this.parts,[u,h]=Do(t,s);if(this.el=e.createElement(u,n),U.currentNode=this.el.content,s===2||s===3){let p=this.el.content.firstChild;p.replaceWith(...p.childNodes)}for(;(o=U.nextNode())!==null&&d.length<l;){if(o.nodeType===1){if(o.hasAttributes())for(let p of o.getAttributeNames())if(p.endsWith(Is)){let g=h[a++],$=o.getAttribute(p).split(E),f=/([.?@])?(.*)/.exec(g);d.push({type:1,index:i,name:f[2],strings:$,ctor:f[1]==="."?Te:f[1]==="?"?Ce:f[1]==="@"?Oe:V}),o.removeAttribute(p)}else p.startsWith(E)&&(d.push({type:6,index:i}),o.removeAttribute(p));if(Bs.test(o.tagName)){let p=o.textContent.split(E),g=p.length-1;if(g>0){o.textContent=Nt?Nt.emptyScript:"";for(let $=0;$<g;$++)o.append(p[$],ot()),U.nextNode(),d.push({type:2,index:++i});o.append(p[g],ot())}}}else if(o.nodeType===8)if(o.data===Ls)d.push({type:2,index:i});else{let p=-1;for(;(p=o.data.indexOf(E,p+1))!==-1;)d.push({type:7,index:i}),p+=E.length-1}i++}}static createElement(t,s){let n=G.createElement("template");return n.innerHTML=t,n}};function K(e,t,s=e,n){var a,l;if(t===rt)return t;let o=n!==void 0?(a=s._$Co)==null?void 0:a[n]:s._$Cl,i=it(t)?void 0:t._$litDirective$;return(o==null?void 0:o.constructor)!==i&&((l=o==null?void 0:o._$AO)==null||l.call(o,!1),i===void 0?o=void 0:(o=new i(e),o._$AT(e,s,n)),n!==void 0?(s._$Co??=[])[n]=o:s._$Cl=o),o!==void 0&&(t=K(e,o._$AS(e,t.values),o,n)),t}var Ae=class{constructor(t,s){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=s}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:s},parts:n}=this._$AD,o=((t==null?void 0:t.creationScope)??G).importNode(s,!0);U.currentNode=o;let i=U.nextNode(),a=0,l=0,d=n[0];for(;d!==void 0;){if(a===d.index){let u;d.type===2?u=new lt(i,i.nextSibling,this,t):d.type===1?u=new d.ctor(i,d.name,d.strings,this,t):d.type===6&&(u=new Ee(i,this,t)),this._$AV.push(u),d=n[++l]}a!==(d==null?void 0:d.index)&&(i=U.nextNode(),a++)}return U.currentNode=G,o}p(t){let s=0;for(let n of this._$AV)n!==void 0&&(n.strings!==void 0?(n._$AI(t,n,s),s+=n.strings.length-2):n._$AI(t[s])),s++}},lt=class e{get _$AU(){var t;return((t=this._$AM)==null?void 0:t._$AU)??this._$Cv}constructor(t,s,n,o){this.type=2,this._$AH=c,this._$AN=void 0,this._$AA=t,this._$AB=s,this._$AM=n,this.options=o,this._$Cv=(o==null?void 0:o.isConnected)??!0}get parentNode(){let t=this._$AA.parentNode,s=this._$AM;return s!==void 0&&(t==null?void 0:t.nodeType)===11&&(t=s.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,s=this){t=K(this,t,s),it(t)?t===c||t==null||t===""?(this._$AH!==c&&this._$AR(),this._$AH=c):t!==this._$AH&&t!==rt&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):Bo(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==c&&it(this._$AH)?this._$AA.nextSibling.data=t:this.T(G.createTextNode(t)),this._$AH=t}$(t){var i;let{values:s,_$litType$:n}=t,o=typeof n=="number"?this._$AC(t):(n.el===void 0&&(n.el=at.createElement(Ds(n.h,n.h[0]),this.options)),n);if(((i=this._$AH)==null?void 0:i._$AD)===o)this._$AH.p(s);else{let a=new Ae(o,this),l=a.u(this.options);a.p(s),this.T(l),this._$AH=a}}_$AC(t){let s=Ps.get(t.strings);return s===void 0&&Ps.set(t.strings,s=new at(t)),s}k(t){Ne(this._$AH)||(this._$AH=[],this._$AR());let s=this._$AH,n,o=0;for(let i of t)o===s.length?s.push(n=new e(this.O(ot()),this.O(ot()),this,this.options)):n=s[o],n._$AI(i),o++;o<s.length&&(this._$AR(n&&n._$AB.nextSibling,o),s.length=o)}_$AR(t=this._$AA.nextSibling,s){var n;for((n=this._$AP)==null?void 0:n.call(this,!1,!0,s);t!==this._$AB;){let o=Cs(t).nextSibling;Cs(t).remove(),t=o}}setConnected(t){var s;this._$AM===void 0&&(this._$Cv=t,(s=this._$AP)==null||s.call(this,t))}},V=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,s,n,o,i){this.type=1,this._$AH=c,this._$AN=void 0,this.element=t,this.name=s,this._$AM=o,this.options=i,n.length>2||n[0]!==""||n[1]!==""?(this._$AH=Array(n.length-1).fill(new String),this.strings=n):this._$AH=c}_$AI(t,s=this,n,o){let i=this.strings,a=!1;if(i===void 0)t=K(this,t,s,0),a=!it(t)||t!==this._$AH&&t!==rt,a&&(this._$AH=t);else{let l=t,d,u;for(t=i[0],d=0;d<i.length-1;d++)u=K(this,l[n+d],s,d),u===rt&&(u=this._$AH[d]),a||=!it(u)||u!==this._$AH[d],u===c?t=c:t!==c&&(t+=(u??"")+i[d+1]),this._$AH[d]=u}a&&!o&&this.j(t)}j(t){t===c?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},Te=class extends V{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===c?void 0:t}},Ce=class extends V{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==c)}},Oe=class extends V{constructor(t,s,n,o,i){super(t,s,n,o,i),this.type=5}_$AI(t,s=this){if((t=K(this,t,s,0)??c)===rt)return;let n=this._$AH,o=t===c&&n!==c||t.capture!==n.capture||t.once!==n.once||t.passive!==n.passive,i=t!==c&&(n===c||o);o&&this.element.removeEventListener(this.name,this,n),i&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){var s;typeof this._$AH=="function"?this._$AH.call(((s=this.options)==null?void 0:s.host)??this.element,t):this._$AH.handleEvent(t)}},Ee=class{constructor(t,s,n){this.element=t,this.type=6,this._$AN=void 0,this._$AM=s,this.options=n}get _$AU(){return this._$AM._$AU}_$AI(t){K(this,t)}};var xe=Re.litHtmlPolyfillSupport;xe==null||xe(at,lt),(Re.litHtmlVersions??=[]).push("3.3.3");var Hs=(e,t,s)=>{let n=(s==null?void 0:s.renderBefore)??t,o=n._$litPart$;if(o===void 0){let i=(s==null?void 0:s.renderBefore)??null;n._$litPart$=o=new lt(t.insertBefore(ot(),i),i,void 0,s??{})}return o._$AI(e),o};var Pe="sheet";function ct(){history.state!==Pe&&history.pushState(Pe,"")}function Mt(e){ct(),e.showModal()}function Ea(e){let t=document.querySelectorAll("dialog[open], [data-covering]");t.length===0&&(t=document.querySelectorAll("[data-asks-first]"));for(let s of t)s.dispatchEvent(new Event("cancel")),s instanceof HTMLDialogElement&&s.close();return location.pathname!==e?!0:(t.length===0&&history.state!==Pe&&history.back(),!1)}var Pt="[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC\u{10800}-\u{10FFF}\u{1E800}-\u{1EFFF}]",Fs=new RegExp(Pt,"u"),Ho=`${Pt}+(?:[ \u200C\u200D]${Pt}+)*`,Fo="\u2068$&\u2069",qo=["view","page","remark","error","kept_list","kept_match","league"],Ie=new Set,Wo=/^(\w*name|speaker|owner|members|room)$/,qs=new Set;function Ws(e){let t=JSON.parse(e);if(js(t),Fs.test(e)&&qo.includes(t.type)){let s=[...Ie].filter(n=>Fs.test(n)).sort((n,o)=>o.length-n.length).map(n=>`${Uo(n)}(?! ?${Pt})`);Ys(t,new RegExp([...s,Ho].join("|"),"gu"))}return t}function Us(e){return Ie.has(e.replace(/[\u2068\u2069]/g,""))}function Gs(e){return qs.has(e)}function js(e){var t;for(let[s,n]of Object.entries(e))Wo.test(s)&&((t=String(n).match(/[A-Z_]{2,}/g))==null||t.forEach(o=>qs.add(o))),Ks(e,s)&&typeof n=="string"?Ie.add(n):n&&typeof n=="object"&&js(n)}function Ys(e,t){for(let[s,n]of Object.entries(e)){let o=s==="command"||s==="then",i=s==="text"&&"speaker"in e;o||i||Ks(e,s)||(typeof n=="string"?e[s]=n.replace(t,Fo):n&&typeof n=="object"&&Ys(n,t))}}function Ks(e,t){return t==="name"&&"seat"in e}function Uo(e){return e.replace(/[$()*+.?[\\\]^{|}]/g,"\\$&")}var Vs=".peg, .name, .winners, h1 > strong, .logo, .code, .room-code, .address, .time, .clock",It=new WeakSet,Le=new WeakMap,dt=new MutationObserver(Js);function w(e,t){dt.observe(t,{subtree:!0,childList:!0,characterData:!0}),Js(dt.takeRecords()),Hs(e,t);let s=dt.takeRecords().map(({target:n})=>n instanceof Text?n.parentNode:n);new Set(s).forEach(Xs),dt.takeRecords(),Go(t)}function Go(e){for(let t of e.querySelectorAll(Vs))t.hasAttribute("translate")||t.setAttribute("translate","no");for(let t of e.querySelectorAll("bdi")){let s=!t.matches(Vs)&&!Us(t.textContent??"");t.translate!==s&&(t.translate=s)}}function Js(e){let t=new Map;for(let{target:s,previousSibling:n,addedNodes:o,removedNodes:i}of e.reverse())if(s instanceof Element&&!s.closest("font")){let a=t.get(s)??[...s.childNodes],l=n?a.indexOf(n)+1:0;a.splice(l,o.length,...i),t.set(s,a)}t.forEach((s,n)=>jo(n,s)),dt.takeRecords()}function jo(e,t){for(let n of e.childNodes)t.includes(n)||It.add(n);let s=e.firstChild;for(let n of t.filter(o=>!It.has(o)))n instanceof Text&&n.parentNode===null?(Le.set(n,n.data||(Le.get(n)??"")),n.data="",e.insertBefore(n,s)):n.parentNode===e&&(s=n.nextSibling);t.some(n=>It.has(n)&&n.parentNode!==e)&&Xs(e)}function Xs(e){for(let t of[...(e==null?void 0:e.childNodes)??[]])It.has(t)?t.remove():t instanceof Text&&t.data===""&&(t.data=Le.get(t)??"")}var R=class{#t=document.createElement("dialog");#e="";constructor(t=""){let s=this.#t;s.className=t,this.closed=new Promise(n=>s.addEventListener("close",n)),s.addEventListener("close",()=>s.remove()),s.addEventListener("click",n=>{n.target===s&&this.close()}),document.body.append(s),Mt(s)}show(t,s){let n=r`
<div class="sheet-head">
<h2><bdi>${t}</bdi></h2>
<button @click=${()=>this.close()}>Close</button>
</div>
<div class="news"></div>
${s}`;this.#t.setAttribute("aria-label",t),w(n,this.#t),t!==this.#e&&(this.#e=t,(this.#t.querySelector("[autofocus]")??this.#t.querySelector("button")).focus())}close(){this.#t.close()}};var Yo=3;function T(e){if(e.failures===0)return c;let t=r`
<small>
Check that you are on the host's Wi-Fi, and that the host's address is the same.
If this is a sign-in window or a scanner app, open this page in your browser.
</small>`;return r`
<div class="link-trouble" role="alert">
<strong>Connection lost. Reconnecting…</strong>
${e.failures>=Yo?t:c}
</div>`}var J=class{#t=[];add(t,s,n,o){t.addEventListener(s,n,o),this.#t.push(()=>t.removeEventListener(s,n,o))}removeAll(){this.#t.splice(0).forEach(t=>t())}};function v(e){return e[e.length-1]}function N(e,t,s=[]){let n=(t==null?void 0:t.exact)??0,o=(t==null?void 0:t.partial)??0;if(e.by_place&&t)return r`
<span class="keys counted" aria-hidden="true">
${n}<span class="key exact"></span>${o}<span class="key partial"></span>
</span>`;let i=Array(e.pegs).fill("hole");return i.fill("exact",0,n).fill("partial",n,n+o),r`
<span class="keys" aria-hidden="true">
${i.map((a,l)=>r`<span class="key ${a}" ?data-lit=${s.includes(l+1)}></span>`)}
</span>`}function ht(e,t){let s=v(t.rows);return s===void 0?c:r`${N(e,s.clue)}<span class="unseen">${X(s)}</span>`}function X(e){return e.clue===null?"out of time":e.clue.spoken||e.clue.text}function zs(e){var o,i;let n=((((o=e.clue)==null?void 0:o.text)??X(e)).match(/[^,]+,?/g)??[]).map(a=>r`<span class="phrase">${a.trim()}</span> `);return(i=e.clue)!=null&&i.spoken?r`
<span aria-hidden="true">${n}</span>
<span class="unseen">${e.clue.spoken}</span>`:n}function Lt(e){if(e.by_place)return r`
<p class="legend">
${ut("mark exact","Tick:",e.exact_meaning)}
${ut("mark partial","Arrows:",e.partial_meaning)}
${ut("mark miss","Dash:",e.miss_meaning)}
</p>`;let t=r`<span><strong>${e.miss_mark}:</strong>${e.miss_meaning}</span>`;return r`
<p class="legend">
${ut("key exact","Black:",e.exact_meaning)}
${ut("key partial","White:",e.partial_meaning)}
${e.miss_mark?t:c}
</p>`}function ut(e,t,s){return r`<span><span class=${e} role="img" aria-label=${t}></span>${s}</span>`}function Qs(e){return e.by_place?{...e,by_place:!1,miss_mark:""}:e}var M="?",P="",Ko=new Map([["x","exact"],["o","partial"],["-","miss"]]);function b(e,t,{held:s=!1,mark:n="",isLit:o,isMarkLit:i,onClick:a}={}){let l=/[A-Z]/.test(t)&&C(e,t)===t,d=Ko.get(n),u=d?r`<span class="mark ${d}" ?data-lit=${i}></span>`:c;return r`<span class="peg" data-symbol=${t} ?data-letter=${l} ?data-held=${s}
?data-lit=${o} ?data-clickable=${a} @click=${a}>${t}${u}</span>`}function C(e,t){var s;return t===P?e.symbols.some(({name:n})=>n==="empty")?"open":"empty":t===M?"hidden":((s=e.symbols.find(n=>n.symbol===t))==null?void 0:s.name)||t}function y(e,t,s=n=>b(e,n)){return r`<span class="pegs" role="img" aria-label=${Be(e,t)}>${t.map(s)}</span>`}function Be(e,t){return t.map(s=>C(e,s)).join(", ")}function Zs(e,t){return t.state==="revealed"&&t.pegs?[...t.pegs]:Array(e.pegs).fill(t.state==="hidden"?M:P)}function z(e){return`--pegs: ${e.pegs}; --key-columns: ${Math.ceil(e.pegs/2)}`}function Bt(){let e=[..."RYBG"].map(t=>r`<span class="peg" data-symbol=${t}>${t}</span>`);return r`
<span class="logo">
<span class="pegs" aria-hidden="true">${e}</span>
Mastermind
</span>`}var Fe="button, a, label, summary, [data-clickable]",j=null,en=0,qe=new Set,Dt=new Map,pt=!1,tn=0;function ft(e){let t=Ht();e();for(let{control:s,meaning:n,box:o}of Ht()){let i=t.filter(l=>mt(l.box,o)),a=i.some(l=>l.meaning===n&&mt(l.box,Qo(o)));i.length>0&&!a&&!Ft(s)&&Vo(s)}gt()}function Vo(e){let t=()=>{Dt.delete(e),gt()};clearTimeout(Dt.get(e)),Dt.set(e,setTimeout(t,600))}function Jo(e){if(Xo(e)){rn(e);return}let t=on(e);(!De(e)||t&&Ft(t))&&(pt=!1);let s=De(e)&&t?t.getBoundingClientRect():We(e,16),n=Ht().filter(o=>mt(o.box,s)).filter(o=>o.control!==t||Ft(t)).map(o=>o.meaning);He(),j={box:s,awake:n},en=setTimeout(He,600),gt()}function Xo(e){if(e.target instanceof HTMLDialogElement)return j!==null&&mt(j.box,We(e,0));let t=on(e);return t!==null&&nn(t)&&!(De(e)&&Ft(t))}function De(e){return e.detail===0}function zo(e){e.key==="Enter"?e.repeat||pt?rn(e):(pt=!0,clearTimeout(tn),tn=setTimeout(()=>pt=!1,600)):e.key!==" "&&sn()}function sn(){pt=!1,He()}function He(){clearTimeout(en),j=null,qe.clear(),gt()}function gt(){if(j)for(let{control:e,meaning:t,box:s}of Ht())mt(s,j.box)&&!j.awake.includes(t)&&qe.add(e);for(let e of document.querySelectorAll(`${Fe}, [aria-disabled]`))nn(e)||e.hasAttribute("data-unready")?e.setAttribute("aria-disabled","true"):e.removeAttribute("aria-disabled")}function Ht(){return[...(document.querySelector("dialog[open]")??document).querySelectorAll(Fe)].map(s=>{let{action:n,subject:o}=s.dataset,i=n||o?`${n} ${o}`:s;return{control:s,meaning:i,box:s.getBoundingClientRect()}})}function nn(e){return qe.has(e)||Dt.has(e)}function Ft(e){return e.matches("[data-harmless], label")}function on({target:e}){return e instanceof Element?e.closest(Fe):null}function rn(e){e.preventDefault(),e.stopImmediatePropagation()}function We({x:e,y:t},s){return{left:e-s,top:t-s,right:e+s,bottom:t+s}}function Qo({left:e,top:t,right:s,bottom:n}){return We({x:(e+s)/2,y:(t+n)/2},0)}function mt(e,t){return e.left<t.right&&t.left<e.right&&e.top<t.bottom&&t.top<e.bottom}function za(){addEventListener("click",Jo,{capture:!0}),addEventListener("keydown",zo,{capture:!0}),addEventListener("input",sn,{capture:!0}),new MutationObserver(gt).observe(document.body,{subtree:!0,childList:!0,attributeFilter:["open","data-action","data-subject","data-unready"]})}var Ue="mastermind:",qt=class{#t=new Map;#e;constructor(t){this.#e=t}remember(t,s){try{this.#e().setItem(Ue+t,JSON.stringify(s)),this.#t.delete(t)}catch{this.#t.set(t,s)}}recall(t){if(this.#t.has(t))return this.#t.get(t);try{return JSON.parse(this.#e().getItem(Ue+t)??"null")}catch{return null}}forgetAll(){this.#t.clear();try{let t=this.#e();for(let s of Object.keys(t).filter(n=>n.startsWith(Ue)))t.removeItem(s)}catch{}}},m=new qt(()=>localStorage),$t=new qt(()=>sessionStorage);var Ge="wrong_server_password",Zo=[Ge,"server_password_required","too_many_attempts","link_lost","too_long"],I=null;async function Ye(e,t){let s=await e.request(t);if((s==null?void 0:s.code)!=="server_password_required")return s;let n=`password:${e.server}`,o=async l=>{let d=await e.request({...t,server_password:l});return(d==null?void 0:d.code)===Ge?m.remember(n,null):je(d)||m.remember(n,l),d},i=m.recall(n),a=i?await o(i):s;return a===s||(a==null?void 0:a.code)===Ge?ti(s,o):a}function je(e){return Zo.includes((e==null?void 0:e.code)??"")}function ti(e,t){return new Promise(s=>{I===null&&ei(e),I={send:t,settle:s}})}async function ei(e){let t=new R,s=Promise.resolve(e),n=!1;async function o(l){if(l.preventDefault(),n||I===null)return;let d=l.target.querySelector("input");n=!0,i(""),s=I.send(d.value);let u=await s;n=!1,u&&je(u)?(i(u.message),d.focus(),d.select()):t.close()}function i(l){let d=r`
<form class="sheet-body" @submit=${o}>
<p>${e.message}</p>
<label class="field">Server's password
<input type="password" required autofocus autocomplete="current-password" enterkeyhint="go">
</label>
${l?r`<p class="bad" role="alert">${l}</p>`:c}
<button class="primary">Continue</button>
<p class="muted">This browser will remember it. Your guests do not need it.</p>
</form>`;t.show("A password is needed",d)}i(""),await t.closed;let a=await s;I==null||I.settle(je(a)?e:a),I=null}function yt(){return m.recall("cards")??{}}function Y(e){return yt()[e]}function an(e){return Object.keys(yt()).some(t=>t!==e)}function Wt({server:e="",card:t}){m.remember("cards",{[e]:t,...yt()})}function Ke(e){let{[e]:t,...s}=yt();t&&(m.remember("refused-cards",[...Ut(),t]),m.remember("cards",s))}function Ut(){return m.recall("refused-cards")??[]}async function ln(e,t){let s=Y(e.server),n=await Ye(e,{...t,card:s});return(n==null?void 0:n.code)!=="bad_card"?n:(Ke(e.server),Ye(e,t))}function Ve(){m.forgetAll(),$t.forgetAll()}function cn(e,t){let s=yt(),n=Ut();s[e]&&Ve(),m.remember("cards",{...s,[e]:t}),m.remember("refused-cards",n)}function bt(e){return[m.recall(`pass:${e}`)??[]].flat()}function Gt(e,t){let s=bt(e),n=s.find(({card:i})=>i===t.card),o=s.filter(i=>i.card&&i!==n);m.remember(`pass:${e}`,[...o,{...n,...t}])}function dn(e,t){let s=bt(e).filter(n=>n.card!==t);m.remember(`pass:${e}`,s)}function un(e){return $t.recall(`visit:${e}`)??{}}function Q(e,t){$t.remember(`visit:${e}`,t)}function jt({room:e,token:t,card:s,server:n}){Wt({server:n,card:s}),Gt(e,{token:t,card:s,server:n}),Q(e,{card:s,seated:!0}),m.remember("last-room",e)}function Yt(){let e=m.recall("last-room");return bt(e).some(({token:t})=>t)?String(e):null}var Z=["view"],Je=100,hn=[250,500,1e3,2e3,3e3],si=5e3,ni=1e3,oi=4e3,ii=4e3,ri=4096,ai={code:"too_long",message:"That is too long to send. Shorten it."},li=1012,ci=new Map([[4001,"replaced"],[4002,"removed"],[4003,"room_closed"]]),O={code:"link_lost",message:"There is no connection to the server. Try again in a moment."},L=class{failures=0;server="";onActivity=()=>{};#t=null;#e=new Map;#s=0;#n=null;#o=0;#r=new J;#a;constructor(t){this.#a=t}start(){this.stop();let t=()=>{document.visibilityState==="visible"&&this.#d()};this.#r.add(document,"visibilitychange",t),this.#r.add(window,"online",t),this.#r.add(window,"pagehide",()=>this.#$()),this.#r.add(window,"pageshow",s=>{s.persisted&&this.#l(Je)}),this.#l(Je)}stop(){this.#r.removeAll(),this.#$()}get isOpen(){var t;return this.#n!==null&&((t=this.#t)==null?void 0:t.readyState)===WebSocket.OPEN}async hello(t){let s=await this.request({type:"hello",...t});return s?{refusal:s}:{...this.#n}}request(t){return this.isOpen?this.#i(t):Promise.resolve(O)}#i(t){var o;let s=++this.#s,n=JSON.stringify({...t,id:s});return new Blob([n]).size>ri?Promise.resolve(ai):((o=this.#t)==null||o.send(n),new Promise(i=>this.#e.set(s,i)))}#l(t){this.#$(),this.#y(t,()=>this.#c())}#d(){let t=this.#b();setTimeout(()=>t==null?void 0:t.close(),ni),this.#l(Je)}#c(){let t=location.protocol==="https:"?"wss":"ws",s=new WebSocket(`${t}://${location.host}/v1`);s.onopen=()=>this.#u(s),s.onmessage=n=>this.#f(Ws(n.data)),s.onclose=n=>this.#g(n.code),this.#t=s,this.#y(si,()=>this.#h())}async#u(t){this.#m();let s=await this.#i({type:"hello"});t===this.#t&&(s?this.#h():this.#a.opened())}#f(t){this.failures=0,this.#m(),t.type==="done"?this.#p(t.id,null):t.type==="error"&&typeof t.id=="number"?this.#p(t.id,t):t.type==="server"?(this.#n=t,this.server=t.server):t.type==="activity"?this.onActivity(t):t.type!=="pong"&&this.#a.received(t)}#p(t,s){var n;(n=this.#e.get(t))==null||n(s),this.#e.delete(t)}#m(){this.#y(oi,()=>{var t;(t=this.#t)==null||t.send(JSON.stringify({type:"ping"})),this.#y(ii,()=>this.#h())})}#g(t){var n,o;let s=ci.get(t);s?(this.stop(),(o=(n=this.#a).dismissed)==null||o.call(n,s)):t===li?this.#l(0):this.#h()}#h(){let t=hn[Math.min(this.failures,hn.length-1)];this.failures+=1,this.#l(t*(.5+Math.random()/2)),this.#a.failed()}#$(){var t;(t=this.#b())==null||t.close()}#b(){let t=this.#t;this.#t=null,this.#n=null,clearTimeout(this.#o),t&&(t.onopen=null,t.onmessage=null,t.onclose=null);for(let s of this.#e.keys())this.#p(s,O);return t}#y(t,s){clearTimeout(this.#o),this.#o=setTimeout(s,t)}};var Kt=class{server=null;#t=[];#e;#s=()=>{};constructor({opened:t,failed:s}){let n=()=>{};this.#e=new Promise(o=>n=()=>o(null)),this.connection=new L({opened:()=>{this.server=this.connection.server,n(),t()},received:o=>o.type==="error"?this.#s(o):this.#t.push(o),failed:()=>{n(),s()}}),this.connection.start()}get card(){return this.server===null?void 0:Y(this.server)}ask(t,s){let n=this.#e.then(async()=>{this.#t=[];let o=await new Promise(i=>{this.#s=i,this.connection.request({...t,card:s}).then(i)});return{replies:this.#t,refusal:o}});return this.#e=n,n}};function Vt(e){m.remember("saved-card",e)}function Xe(e){return m.recall("saved-card")===e}function pn(e,t){return Xe(e)?c:r`
<div class="card reminder" role="note">
<p>
<strong>Save your card, to keep your results.</strong>
This browser forgets it when the game's address changes.
</p>
<button @click=${t}>Save my card</button>
</div>`}var Jt=class{mine=null;offered=null;typed="";mistake="";problem="";isShown=!1;isChecking=!1;#t;#e;constructor(t,s,n){this.step=t,this.options=s,this.#t=s.link,this.#e=n,this.asker=new Kt({opened:()=>{this.#s()},failed:n.redraw})}get card(){let{inRoom:t}=this.options;return(t==null?void 0:t.server)===this.asker.server?t.card:this.asker.card}get mayHaveResults(){var t;return this.asker.server!==null&&this.card===void 0?!1:((t=this.mine)==null?void 0:t.has_results)??!0}goTo(t){this.step=t,this.isShown=!1,this.#e.redraw()}toggleShown(){this.isShown=!this.isShown,this.#e.redraw()}async tryTyped(t){this.typed=t,await this.#o(t),!(this.offered===null||this.step!=="type")&&(this.isReplacing&&(this.mayHaveResults||Yt()!==null)?this.goTo("take"):this.take())}get isReplacing(){var t;return this.card!==void 0&&this.card!==((t=this.offered)==null?void 0:t.card)}take(){var n,o;let{offered:t,asker:s}=this;t===null||s.server===null||(t.card!==this.card&&cn(s.server,t.card),this.typed&&Vt(t.card),this.#e.close(),(o=(n=this.options).onChange)==null||o.call(n,t))}forget(){var t,s;Ve(),this.#e.close(),(s=(t=this.options).onChange)==null||s.call(t,null)}async#s(){var t;if(((t=this.mine)==null?void 0:t.card)!==this.card&&(this.mine=null,this.isShown=!1),this.card!==void 0){let{replies:s,refusal:n}=await this.asker.ask({type:"show_card"},this.card);this.mine=s[0]??this.mine,this.problem=(n==null?void 0:n.message)??""}this.#t!==void 0&&await this.#n(this.#t),this.#e.redraw()}async#n(t){await this.#o(t),this.asker.connection.isOpen&&(this.#t=void 0,this.offered===null?this.step="type":this.offered.card===this.card&&this.take())}async#o(t){this.isChecking=!0,this.mistake="",this.#e.redraw();let{replies:s,refusal:n}=await this.asker.ask({type:"show_card"},t);this.isChecking=!1,this.offered=s[0]??null,this.mistake=(n==null?void 0:n.message)??"",this.#e.redraw()}};function Xt(e){let t=e.base64?Uint8Array.from(atob(e.text),n=>n.charCodeAt(0)):e.text,s=document.createElement("a");s.href=URL.createObjectURL(new Blob([t],{type:e.media_type})),s.download=e.name,s.click(),setTimeout(()=>URL.revokeObjectURL(s.href),6e4)}var ze=4;function zt(e,t){if(e.length===0)return c;let s="";e.forEach((o,i)=>{for(let a of o.matchAll(/1+/g)){let l=a[0].length;s+=`M${a.index+ze} ${i+ze}h${l}v1h-${l}z`}});let n=e.length+2*ze;return r`
<svg class="qr" role="img" aria-label=${t} viewBox="0 0 ${n} ${n}"
shape-rendering="crispEdges">
<rect width="100%" height="100%" fill="#fff"></rect>
<path d=${s} fill="#000"></path>
</svg>`}var mn="My Mastermind card",fn=["Keep it secret. Anyone who has it can play as you, and see or delete your results.",`To use it, open the game's front page, choose "I have a card", and type it in.`,"That works even when the game has a new address."];function Qe({card:e,qr:t}){let s=e.split("-").map(n=>r`<span>${n}</span> `);return r`
<div class="card-face">
<p class="code">${s}</p>
${zt(t,"QR code of your card")}
</div>`}function gn({card:e,link:t}){let s=[mn,"",e,"",...fn,"",t??"",""].join(`
`);Xt({name:"mastermind-card.txt",media_type:"text/plain",text:s})}function $n(e,t){var o;(o=document.querySelector(".printout"))==null||o.remove();let s=document.createElement("div");s.className="printout";let n=fn.map(i=>r`<p>${i}</p>`);w(r`<h1>${mn}</h1>${Qe(e)}${n}`,s),document.body.prepend(s),t.then(()=>s.remove()),print()}var di={mine:{title:"My card",draw:ui},type:{title:"I have a card",draw:fi},take:{title:"Use this card?",draw:gi},forget:{title:"Not you?",draw:$i}},Ze=r`<p class="muted" role="status">Asking the server…</p>`;async function B(e,t={}){let s=new R,n=()=>{let{title:i,draw:a}=di[o.step],l=r`
<div class="sheet-body my-card">
${T(o.asker.connection)}
${a(o,s)}
</div>`;s.show(i,l)},o=new Jt(e,t,{redraw:n,close:()=>s.close()});n(),await s.closed,o.asker.connection.stop()}function ui(e,t){let s=r`
<div class="choices others">
<button @click=${()=>e.goTo("type")}>I have a card</button>
<button @click=${()=>e.goTo("forget")}>Not me</button>
</div>`;return r`
<p>Your card tells the game who you are. It brings back your results and your seat, on any device.</p>
<p>
<strong>It is a secret, like a password.</strong>
Anyone who sees it can play as you, and see or delete your results.
</p>
${e.mine?pi(e,e.mine,t):hi(e)}
${e.options.inRoom?c:s}
${mi()}`}function hi({asker:e,card:t,problem:s}){return s?r`<p class="bad" role="alert">${s}</p>`:e.server!==null&&t===void 0?r`<p class="muted">This browser has no card yet. You get one when you first play.</p>`:Ze}function pi(e,t,s){let n=i=>()=>{Vt(t.card),i()},o=r`
${Qe(t)}
<p class="muted">Scan it with your other device, or type it there under "I have a card".</p>
<button @click=${n(()=>s.close())}>I have written it down</button>`;return r`
<button class="primary" @click=${()=>e.toggleShown()}>
${e.isShown?"Hide my card":"Show my card"}
</button>
${e.isShown?o:c}
<p>Keep a copy. This browser forgets your card when the game's address changes.</p>
<div class="choices">
<button @click=${n(()=>$n(t,s.closed))}>Print it</button>
<button @click=${n(()=>gn(t))}>Save it as a file</button>
</div>`}function mi(){let e=Ut();return e.length===0?c:r`
<details>
<summary>Show old cards that this server does not know</summary>
<ul>${e.map(t=>r`<li class="address">${t}</li>`)}</ul>
</details>`}function fi(e){return r`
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
${e.mistake?r`<p class="bad" role="alert">${e.mistake}</p>`:c}
<button class="primary" ?data-unready=${e.isChecking}>Use this card</button>
</form>`}function gi(e,t){if(e.offered===null)return Ze;let s=r`
<p>This browser has another card already. It will forget that one, with its name and seats.</p>
${yn(e)}`;return r`
<p>Only use a card that is your own. Whoever has it can see all that you play with it.</p>
${e.isReplacing?s:c}
<div class="choices">
<button @click=${()=>t.close()}>Cancel</button>
<button class="primary" @click=${()=>e.take()}>Yes, it is mine</button>
</div>`}function $i(e,t){let{asker:s,card:n,mine:o,problem:i}=e;if(!(o!==null||i!==""||s.server!==null&&!n)&&s.connection.failures===0)return Ze;let l=r`
<p class="bad strong" role="alert">
It will also forget a card for another server that had this address. That card may have results.
</p>`;return r`
<p>This browser will forget its card, name and seats, so that the next person starts afresh.</p>
${yn(e)}
${s.server!==null&&an(s.server)?l:c}
<div class="choices">
<button @click=${()=>t.close()}>Cancel</button>
<button class="danger" @click=${()=>e.forget()}>Forget the card</button>
</div>`}function yn(e){return e.mayHaveResults?e.mine===null?r`
<p class="bad strong" role="alert">
This browser's card may have results. Without a copy of it, nobody can get them back.
</p>`:r`
<p class="bad strong" role="alert">
This browser's card has results. Without a copy of it, nobody can get them back.
</p>
<button @click=${()=>e.goTo("mine")}>Save that card first</button>`:c}var Qt={pegs:4,symbols:[{symbol:"R",name:"red"},{symbol:"Y",name:"yellow"},{symbol:"B",name:"blue"},{symbol:"G",name:"green"},{symbol:"P",name:"purple"},{symbol:"W",name:"white"}]},bn="RYBG",yi=[{text:"A black mark means right color, right place. Here that is the red peg.",guess:{code:"RPPP",exact:1,partial:0}},{text:"A white mark means right color, wrong place. Here that is the green peg.",guess:{code:"GPPP",exact:0,partial:1}},{text:"A clue never says which pegs it means. Compare your rows to work it out.",guess:{code:"RBYP",exact:1,partial:2}},{text:"All black: you win! Try to get there in few guesses.",guess:{code:bn,exact:4,partial:0}}];function ts(e){let t=new R,s=()=>{t.close(),e==null||e()},n=r`
<div class="sheet-body how-to-play" tabindex="0" role="document" .style=${z(Qt)}>
<section>
<p>Find the hidden code. Each guess earns a clue. Say the code is:</p>
<div class="picture code">${y(Qt,[...bn])}</div>
</section>
${yi.map(bi)}
${e?r`<button @click=${s}>This game's rules</button>`:c}
</div>`;t.show("How to play",n)}function bi({text:e,guess:{code:t,exact:s,partial:n}}){let o=`${s} black, ${n} white`;return r`
<section>
<div class="picture">
${y(Qt,[...t])}
${N(Qt,{exact:s,partial:n})}
<span>${o}</span>
</div>
<p>${e}</p>
</section>`}function Zt(){return r`<button @click=${()=>ts()}>How to play</button>`}function te(e){let t=[String(e.rules.preset),e.players===1?"1 player":`${e.players} players`,e.playing?"playing":"waiting"];return e.open||t.push("no free seats"),e.password&&t.push("password"),t.join(" \xB7 ")}function wn(e){return r`
<div class="outside">
<header>${Bt()}</header>
<main class="card">${wi(e)}</main>
</div>`}function wi(e){return e.stage==="shut out"?Ci(e):e.stage==="door"?_i(e):e.stage==="who"?Ti(e):r`
<h1>Room <span class="code">${e.code}</span></h1>
<p class="muted">Connecting…</p>
${T(e.connection)}`}function vi(e){let t=r`<span translate="no" dir="auto">${e.owner}</span>`;return r`<p class="muted">${t} · ${te(e)}</p>`}function _i(e){let{listing:t,visitor:s}=e;return r`
<h1>Room <span class="code">${e.code}</span></h1>
${t?vi(t):c}
${T(e.connection)}
${s==null?void 0:s.seats.map(n=>ki(e,n))}
${s!=null&&s.isCardSeated?r`<h2>Or are you someone else?</h2>`:c}
${Si(e)}
${s?Ai(e,s):c}
${Zt()}
<a class="quiet" href="/">See the open rooms</a>`}function ki(e,t){return r`
<button class="primary" ?disabled=${e.isKnocking} @click=${()=>e.knock(t)}>
<span>Carry on as <bdi translate="no">${t.name}</bdi></span>
</button>`}function Si(e){let{listing:t,refusal:s,visitor:n,isKnocking:o}=e,i=n==null?void 0:n.isCardSeated,a=(t==null?void 0:t.password)??!0,l=s!==null&&(t!==null||s.code!=="password_required"),d=r`
<label class="field">Name
<input name="name" required ?autofocus=${!i} autocomplete="off" enterkeyhint="go"
dir="auto" .value=${e.name}>
</label>`,u=r`
<label class="field">Password
<input name="password" type="password" autocomplete="off" .value=${e.password}>
</label>`,h=r`
<button class=${i?"":"primary"} name="play" ?disabled=${o}>Play</button>`;return r`
<form class="stack" @submit=${p=>xi(e,p)}>
${n?d:c}
${a?u:c}
${l?r`<p class="bad" role="alert">${s.message}</p>`:c}
${n?h:c}
<button name="watch" formnovalidate ?disabled=${o}>Watch</button>
</form>`}function xi(e,t){var n;t.preventDefault();let s=new FormData(t.target);e.answer({name:String(s.get("name")??"").trim(),password:String(s.get("password")??""),watch:((n=t.submitter)==null?void 0:n.getAttribute("name"))==="watch"})}function Ai(e,t){let s=o=>B(o,{onChange:()=>e.changePerson()}),n=!!(t.card||t.name);return r`
<div class="tools">
<button @click=${()=>s("type")}>I have a card</button>
${n?r`<button @click=${()=>s("forget")}>Not me</button>`:c}
</div>`}function Ti(e){var n;let t=r`<bdi translate="no">${(n=e.visitor)==null?void 0:n.name}</bdi>`,s=r`<bdi translate="no">${e.name}</bdi>`;return r`
<h1>Are you ${t}?</h1>
<p role="alert">${t} was the last to play on this device.</p>
${T(e.connection)}
<button ?disabled=${e.isKnocking} @click=${()=>e.answerWho(!1)}>
<span>Yes, but call me ${s}</span>
</button>
<button ?disabled=${e.isKnocking} @click=${()=>e.answerWho(!0)}>
No, I am someone else
</button>
<button @click=${()=>e.returnToDoor()}>Back</button>`}function Ci(e){let{title:t,text:s,retry:n}=Oi(e),o=r`
<button class="primary" @click=${()=>e.tryAgain()}>${n}</button>`;return r`
<h1>${t}</h1>
<p role="alert">${s}</p>
${n?o:c}
<a class="button ${n?"":"primary"}" href="/">See the open rooms</a>`}function Oi({code:e,refusal:t}){switch(t==null?void 0:t.code){case"replaced":return{title:"You are playing somewhere else",text:`Your seat in room ${e} is open in another tab, or on another device.`,retry:"Play here"};case"unknown_room":return{title:`There is no room ${e}`,text:"It may have closed. Check the code with the host, or choose an open room."};case"room_closed":return{title:`Room ${e} has closed`,text:"Thanks for playing."};case"removed":return{title:"You were removed",text:`The owner removed you from room ${e}.`};default:return{title:`Cannot enter room ${e}`,text:(t==null?void 0:t.message)??"",retry:"Try again"}}}function S({name:e,color:t},s=""){return r`<bdi class="name" ?data-team=${t}
.style=${t?`--team: ${t}; ${s}`:s}>${e}</bdi>`}function Ei({name:e,extras:t}){return t?`${e} (${t})`:e}function ee({players:e},{seat:t,team:s}){var n;return s.length===0?((n=e.find(o=>o.seat===t))==null?void 0:n.extras)??"":es(e.filter(o=>s.includes(o.seat)))}function es(e){return e.map(Ei).join(", ")}function tt(e){return e?r`<small class="small-print"><bdi>${e}</bdi></small>`:c}var vn=10;function wt({text:e,tone:t,ticking:s,deadline:n},o){if(n===null)return r`<span class="status ${t}">${e}</span>`;let[i,a]=s.split("{time}"),l=r`<span class="time">${ss(n-o)}</span>`;return r`<span class="status ${t}">${i}${l}${a}</span>`}function _n({connection:e,now:t},{status:s}){return wt(e.failures>0?{...s,deadline:null}:s,t)}function kn({name:e,closeness:t}){if(t===null)return c;let{share:s,text:n,brief:o}=t;return r`
<div class="closeness" role="meter" aria-label="How close ${e} is" aria-valuetext=${n}
aria-valuenow=${Math.round(s*100)}>
<span class="track"><span class="fill" .style=${`--share: ${s}`}></span></span>
<span class="left">${o}</span>
</div>`}function Sn({connection:e,now:t},{clock:s}){if(s===null||e.failures>0)return c;let{label:n,deadline:o,since:i,stopped_at:a}=s,l=a??0;return o!==null?l=o-t:i!==null&&(l=Math.floor(t-i)),r`
<div class="round-clock" role="timer" ?data-urgent=${o!==null&&l<=vn}>
<bdi>${n}</bdi> <strong>${ss(l)}</strong>
</div>`}function se(e,t){return e===null?c:r`
<span class="clock" role="timer" aria-label="Time left"
?data-urgent=${e-t<=vn}>${ss(e-t)}</span>`}function ss(e){let t=Math.max(0,Math.ceil(e));return`${Math.floor(t/60)}:${String(t%60).padStart(2,"0")}`}var D=5;function vt(e,t,s,{isCited:n,highlights:o=[],isDiscussed:i,onPegClick:a}={}){var $;let l=o.filter(f=>f.row===s),d=l.flatMap(f=>f.pegs),u=l.flatMap(f=>f.marks),h=Array(e.pegs).fill(t.clue?M:P),p=(($=t.clue)==null?void 0:$.places)??"",g=(f,A)=>b(e,f,{mark:p[A],isLit:d.includes(A+1),isMarkLit:u.includes(A+1),onClick:a?()=>a(A,f):void 0});return r`
<li class="row played" ?data-missed=${!t.clue} ?data-cited=${n||l.length>0}
?data-lit-pegs=${d.length>0} ?data-discussed=${i}>
<span class="turn">${s}</span>
${y(e,t.code?[...t.code]:h,g)}
${p?c:N(e,t.clue,u)}
<span class="words">
${p?r`<span class="unseen">${X(t)}</span>`:zs(t)}
${t.note?r`<bdi class="note">${t.note}</bdi>`:c}
</span>
</li>`}function xn(e,t,s,n){return r`
<li class="row sent">
<span class="turn">${s}</span>
${y(e,[...t])}
${oe(e)}
<span class="words">${n}</span>
</li>`}function _t(e,t){return r`
<li class="row" aria-hidden="true">
<span class="turn">${t}</span>
${y(e,Array(e.pegs).fill(P))}
${oe(e)}
</li>`}function oe(e){return e.by_place?c:N(e,null)}function An({rules:e,round:t},s,n){let o=s.rows.slice(-n),i=kt(s)-o.length+1,a=o.map(($,f)=>vt(e,$,i+f)),d=s.rows.some($=>$.clue)?ne(s):t==null?void 0:t.boards.some(ne);for(;!s.finished&&a.length<Math.min(n,e.guesses);)a.push(_t(d?Qs(e):e,i+a.length));let u=i-1,h=`${u} earlier ${u===1?"row":"rows"} not shown`,p=s.finished||a.length>=e.guesses,g=r`<p class="shortened">${a.length} of ${e.guesses} rows shown</p>`;return r`
${u>0?r`<p class="shortened">${h}</p>`:c}
<ol class="rows small" ?data-clues-only=${d}>${a}</ol>
${u>0||p?c:g}`}function kt(e){return e.rows_left_out+e.rows.length}function ne({rows:e}){return e.some(t=>t.clue&&!t.code)}function H(e){return(e==null?void 0:e.boards.some(({code:t})=>t))??!1}function Tn({team:e}){return e.length>0}var Cn=/^[A-Z0-9]$/,Ri=/^(?:Key|Digit)(.)$/;function On({target:e,ctrlKey:t,metaKey:s,altKey:n}){return!(t||s||n||e.closest("input"))}function En(e,t,s){var i;let n=s.target,o=Ni(t,s);if(s.key==="Enter"&&!n.closest("button, a"))(i=(document.querySelector("dialog[open]")??document).querySelector("[data-enter]"))==null||i.click();else if(e.isComposing&&s.key==="Backspace")e.edit(a=>a.takeBackLast());else if(e.isComposing&&Nn(t,o))e.edit(a=>a.place(o));else if(e.isComposing&&Cn.test(o))e.notify({text:`There is no peg "${o}". Choose one of those below.`,tone:"bad"});else return;ns(s)}function ns(e){e.preventDefault(),e.target.blur()}function Rn(e){var s;let t=e.target.closest("button");t&&!t.form&&(e.preventDefault(),(s=document.activeElement)==null||s.blur())}function Ni(e,{key:t,code:s}){var o;let n=t.toUpperCase();return Nn(e,n)||Cn.test(n)?n:((o=Ri.exec(s))==null?void 0:o[1])??n}function Nn(e,t){return e.symbols.some(s=>s.symbol===t)}var St=class{pass={};seats=[];#t;#e;constructor(t,s){this.#t=t,this.#e=s}get card(){return this.pass.card??this.#s}get cards(){let t=[this.#s,...this.#n.map(({card:s})=>s)];return[...new Set(t.flatMap(s=>s??[]))]}get isCardSeated(){return this.seats.some(({card:t})=>t===this.card)}get isForgotten(){let{cards:t}=this;return[this.pass,...this.seats].some(({card:s})=>s&&!t.includes(s))}get name(){return(this.card===this.#s?m.recall("name"):this.pass.name)??""}get visit(){return un(this.#t)}findPass(){let t=this.visit.card??this.#s;this.pass=this.#n.find(s=>!s.card||s.card===t)??{}}async findSeats(){let t=[];for(let s of this.cards){let{refusal:n,name:o}=await this.#r(s);if((n==null?void 0:n.code)==="bad_card")this.doWithout(s);else{if(n)return n;o&&t.push({card:s,name:o})}}return this.seats=t,null}async followRenaming(){this.pass.card&&await this.#r(this.pass.card)}arrive(t,{name:s,password:n}){var l;let{server:o,token:i,card:a=this.pass.card}=t;if(i)jt({...t,card:a});else{let d={name:s??((l=this.visit.watching)==null?void 0:l.name)??"",password:n};Wt(t),Gt(this.#t,{card:a,server:o}),Q(this.#t,{card:a,watching:d})}this.findPass(),s&&this.keepName(s)}keepName(t){this.card===this.#s?m.remember("name",t):this.#o({name:t});let{card:s,watching:n}=this.visit;n&&Q(this.#t,{card:s,watching:{...n,name:t}})}resumeVisit(){Q(this.#t,{card:this.pass.card,seated:!0})}endVisit(){Q(this.#t,{card:this.pass.card})}giveUpSeat(){let{token:t}=this.pass;t&&!this.visit.watching&&this.#o({token:void 0,formerToken:t}),this.endVisit()}doWithout(t){t===this.#s&&Ke(this.#e.server),dn(this.#t,t),this.findPass()}get#s(){return Y(this.#e.server)}get#n(){let{server:t}=this.#e;return bt(this.#t).filter(s=>!s.card||s.server===t)}#o(t){this.pass={...this.pass,...t},Gt(this.#t,{card:this.pass.card,...t})}async#r(t){let s=await this.#e.hello({card:t,room:this.#t});return s.banned&&t===this.card?this.keepName(""):s.given_name&&t===this.card&&this.keepName(s.given_name),s}};var Mi=2e3,Mn=["rate_limited","storage_failed","too_many_attempts"],Pn=["password_required","wrong_password","banned"],Pi=["bad_name","too_long","room_locked","room_full",...Pn,...Mn],Ii={code:"bad_token",message:"Your seat is gone. You can join again."},ie=class{stage="connecting";listing=null;refusal=null;#t=null;#e=null;#s=0;#n;constructor(t,s,n,{isBigScreen:o,onOutside:i}){this.app=t,this.code=s,this.connection=n,this.#n=i,this.visitor=o?null:new St(s,n);let a=this.visitor?this.visitor.visit.watching:m.recall(`big-screen:${s}`);this.password=(a==null?void 0:a.password)??"",addEventListener("storage",this.#u)}close(){clearTimeout(this.#s),removeEventListener("storage",this.#u)}get isKnocking(){return this.#t!==null}get name(){var t,s,n;return((t=this.#e)==null?void 0:t.name)??((s=this.visitor)!=null&&s.isCardSeated?"":(n=this.visitor)==null?void 0:n.name)}takeListing(t){t?(this.listing=t,this.#c("door",this.refusal)):this.shutOut({code:"unknown_room",message:""})}takeSeat(t){var n;let{password:s}=this;this.visitor?this.visitor.arrive(t,{name:(n=this.#t)==null?void 0:n.name,password:s}):m.remember(`big-screen:${this.code}`,{password:s}),this.#t=null,this.#e=null}answer({name:t,password:s,watch:n}){var u;let{visitor:o}=this,i=((u=this.#e)==null?void 0:u.name)===t?this.#e.isNewcomer:void 0,a=o!=null&&o.isCardSeated?t!=="":i,l=o!=null&&o.card?o.name:"",d=t&&l&&t.toLowerCase()!==l.toLowerCase();this.password=s,this.#e={name:t,watch:n,isNewcomer:a},d&&a===void 0?this.#c("who",null):this.knock(this.#e)}answerWho(t){this.#e&&(this.#e.isNewcomer=t,this.knock(this.#e))}knock(t){this.#t=t,this.refusal=null,this.connection.isOpen&&this.enter(),this.app.redraw()}changePerson(){this.visitor=new St(this.code,this.connection),this.password="",this.#e=null,this.returnToDoor()}returnToDoor(){var t;(t=this.visitor)==null||t.endVisit(),this.#d()}tryAgain(){var t,s;((t=this.refusal)==null?void 0:t.code)==="replaced"&&((s=this.visitor)==null||s.resumeVisit()),this.#d()}leave(){var t;(t=this.visitor)==null||t.giveUpSeat(),this.app.go("/")}async enter(){let{visitor:t,password:s}=this;if(this.stage==="shut out"){t==null||t.findPass(),await(t==null?void 0:t.followRenaming());return}if(t===null){await this.#i({role:"spectator",screen:!0,password:s});return}t.findPass();let{seated:n,watching:o}=t.visit,{card:i,token:a}=t.pass;this.#t?await this.#r(t,this.#t):o&&i?await this.#i({role:"spectator",name:o.name||void 0,card:i,password:s}):a&&(n||!i)?await this.#i({token:a,card:i}):await this.#o()}shutOut(t){var s,n,o;this.connection.stop(),t.code==="removed"?((s=this.visitor)==null||s.giveUpSeat(),this.connection.start()):t.code==="room_closed"?(n=this.visitor)==null||n.giveUpSeat():t.code==="replaced"&&((o=this.visitor)==null||o.endVisit()),t.code==="unknown_room"&&m.recall("last-room")===this.code&&m.remember("last-room",null),this.#c("shut out",t)}async#o(){var t;await((t=this.visitor)==null?void 0:t.findSeats()),await this.connection.request({type:"list",room:this.code})}async#r(t,s){let n=await t.findSeats(),{password:o}=this;if(n)this.#l(n);else if("card"in s)await(t.seats.some(({card:a})=>a===s.card)?this.#i({card:s.card}):this.#a());else if(s.watch){let i=s.isNewcomer?void 0:t.card;await this.#i({role:"spectator",name:s.name||void 0,card:i,password:o})}else if(s.isNewcomer)await this.#i({name:s.name,password:o});else if(t.isCardSeated)this.#a();else{let{card:i,pass:a}=t;await this.#i({name:s.name,password:o,card:i,former_token:a.formerToken})}}#a(){this.#t=null,this.#c("door",null)}async#i(t){var a;let{card:s,token:n,password:o}=t,i=await this.connection.request({...t,type:"join",room:this.code,password:o||void 0,features:Z});s&&(i==null?void 0:i.code)==="bad_card"?(n||(a=this.visitor)==null||a.doWithout(s),await this.#i({...t,card:void 0})):i&&this.#l(i)}#l(t){var n,o,i;if(t===O)return;let s=this.isKnocking;this.#t=null,t.code==="banned"&&!((n=this.#e)!=null&&n.isNewcomer)&&(this.#e=null,(o=this.visitor)==null||o.keepName("")),t.code==="bad_token"?((i=this.visitor)==null||i.giveUpSeat(),this.refusal=Ii,this.#o()):!s&&Mn.includes(t.code)?this.#s=setTimeout(()=>this.connection.start(),Mi):(s?Pi:Pn).includes(t.code)?s||this.visitor===null?this.#c("door",t):(this.visitor.endVisit(),this.refusal=t,this.#o()):this.shutOut(t)}#d(){this.#t=null,this.connection.start(),this.#c("connecting",null)}#c(t,s){this.stage=t,this.refusal=s,this.#n(),this.app.redraw()}#u=()=>{var t;(t=this.visitor)!=null&&t.isForgotten&&this.changePerson()}};var xt=class{round=0;pegs=[];held=[];crossed=[];sent=null;isSecret=!1;hint=null;constructor(t){Object.assign(this,t)}get isFull(){return!this.pegs.includes("")}get isUntouched(){return this.pegs.every((t,s)=>t===""||this.held.includes(s))}get reminderToFill(){return{text:`Fill all ${this.pegs.length} places first.`,tone:"bad"}}get code(){return this.pegs.join("")}follow(t){var o,i;let s=((o=t.round)==null?void 0:o.number)??0;(s!==this.round||t.rules.pegs!==this.pegs.length)&&(this.round=s,this.#t(t)),((i=this.hint)==null?void 0:i.position)!==In(t)&&(this.hint=null);let n=t.question.command;this.sent&&((n==null?void 0:n.type)!==this.sent.type||n.turn!==this.sent.turn)&&(!Li(this.sent,t)&&this.isUntouched&&this.restore(),this.sent=null),(n==null?void 0:n.type)==="set_code"?this.isSecret=!0:this.isSecret&&(n==null?void 0:n.type)==="guess"&&this.#t(t)}keepHint(t,s){var o;let n=((o=os(s.round))==null?void 0:o.highlights)??[];this.hint={text:t,highlights:n,position:In(s)}}#t({rules:t}){this.pegs=Array(t.pegs).fill(""),this.held=[],this.crossed=[],this.sent=null,this.isSecret=!1}place(t){this.isFull||(this.pegs[this.pegs.indexOf("")]=t)}takeBack(t){this.pegs[t]="",this.held=this.held.filter(s=>s!==t)}takeBackLast(){let s=this.pegs.map((n,o)=>n!==""&&!this.held.includes(o)).lastIndexOf(!0);s>=0&&this.takeBack(s)}toggleHeld(t,s){this.held.includes(t)?this.takeBack(t):(this.held.push(t),this.pegs[t]=s)}toggleCrossed(t){this.crossed.includes(t)?this.crossed=this.crossed.filter(s=>s!==t):this.crossed.push(t)}commit(t){this.sent={...t,code:this.code},this.beginRow()}beginRow(){this.pegs=this.pegs.map((t,s)=>this.held.includes(s)?t:"")}restore(){this.sent&&(this.pegs=[...String(this.sent.code)],this.sent=null)}};function Li(e,{round:t,settings:s}){var o;if(e.type==="set_code"){let i=[t==null?void 0:t.code,...(t==null?void 0:t.boards.map(({code:a})=>a))??[]];return s.local||i.some(a=>(a==null?void 0:a.pegs)===e.code)}let n=os(t);return((o=n==null?void 0:n.rows[Number(e.turn)-1-n.rows_left_out])==null?void 0:o.code)===e.code}function os(e){return e==null?void 0:e.boards.find(t=>t.is_mine)}function In({round:e}){let t=os(e);return JSON.stringify([e==null?void 0:e.number,t==null?void 0:t.seat,t==null?void 0:t.in_play,t==null?void 0:t.rows.map(({code:s})=>s)])}var Ln=/(^|[\s(])([A-Z_]{2,})([.,:;!?)]*)(?=\s|$)/g;function _(e,t){let s=[],n=0;for(let{0:o,1:i,2:a,3:l,index:d}of t.matchAll(Ln))Bn(e,a)&&(s.push(t.slice(n,d)+i),s.push(r`<span class="said-code">${y(e,[...a])}${l}</span>`),n=d+o.length);return[...s,t.slice(n)]}function is(e,t){return t.replace(Ln,(s,n,o,i)=>Bn(e,o)?n+Be(e,[...o])+i:s)}function Bn(e,t){let s=e.symbols.filter(({name:o})=>o).map(({symbol:o})=>o);return t.length===e.pegs&&[...t].every(o=>s.includes(o))&&!Gs(t)}var Dn=15;function Hn(e,t,s){if(typeof t=="string")return r`<p>${_(e,t.trim())}</p>`;switch(t.type){case"pegs":return rs(e,t);case"narrowing":return Bi(e,t);case"split":return Di(e,t);case"try_again":return r`
<button class="small try-again" data-subject="guess ${t.turn}" @click=${()=>s(t.turn)}>
Try it again<span class="unseen">: guess ${t.turn}</span>
</button>`;case"remark":return r`<p class=${t.tone}>${_(e,t.text.trim())}</p>`;case"chart":return c}}function rs(e,{label:t,code:s,clue:n}){let o=(n==null?void 0:n.places)??"",i=r`<span class=${o?"unseen":""}>${(n==null?void 0:n.spoken)||(n==null?void 0:n.text)}</span>`;return r`
<div class="peg-line">
<span class="label">${t}</span>
${y(e,[...s],(a,l)=>b(e,a,{mark:o[l]}))}
${n&&!o?N(e,n):c}
${n?i:c}
</div>`}function Bi(e,{row:t,before:s,after:n,text:o}){return r`
${rs(e,t)}
<div class="narrowing">
<span class="bar" .style=${`--before: ${s}; --after: ${n}`}></span>
<span>Codes left: ${o}</span>
</div>`}function Di(e,{row:t,groups:s,largest:n,text:o}){let i=s.map(d=>r`<span .style=${`--share: ${d/n}`}></span>`),a=s.slice(0,Dn).join(", "),l=s.length>Dn?", and more":"";return r`
<div class="split">
${rs(e,t)}
<span class="groups" role="img" aria-label="Codes in each group: ${a}${l}">${i}</span>
<span>${o}</span>
</div>`}function Fn(e){var t;(t=document.querySelector(`.try-again[data-subject="guess ${e}"]`))==null||t.focus()}var Hi="It is your turn in the game.",Fi="A board is being presented.",qn="A round is being played.";function as({view:e,isComposing:t}){return e!=null&&e.presentation?Fi:!(e!=null&&e.round)||e.round.over?"":t&&e.question.kind!=="propose"?Hi:qn}function Wn(e){let t="",s="";return()=>{var a;let n=as(e),o=document.querySelector("dialog[open] .news");o===null?t=n:(n!==t||(a=e.sheet)!=null&&a.isReview||e.app.activity)&&(t="");let i=n===t?"":n;o&&w(i?qi(e,i):c,o),i&&i!==s&&(o==null||o.scrollIntoView({block:"nearest"})),s=i}}function qi(e,t){var n;let s=()=>{document.querySelectorAll("dialog").forEach(o=>o.close()),e.show(null)};return r`
<div class="round-news" ?data-awaited=${t!==qn}>
<p role="alert">${t}</p>
${e.connection.failures===0?se(((n=e.view)==null?void 0:n.my_deadline)??null,e.now):c}
<button @click=${s}>Go there</button>
</div>`}async function Un(e,t){var l,d;let s=e.view;e.show(null);let n=await e.app.play(t,e.connection),{view:o}=e,i=(o==null?void 0:o.renamed_at)===(s==null?void 0:s.renamed_at),a=((l=o==null?void 0:o.round)==null?void 0:l.number)===((d=s==null?void 0:s.round)==null?void 0:d.number);return n&&i&&a&&e.sheet===null&&!as(e)}function ls(e,t){if(e.view===null)return;let{page:s,retry:n}=t,{rules:o}=e.view;e.notice=null;let i=s.details.length>0,a=()=>i&&e.detailsShown?s.details:s.lines,l=()=>{var h;e.detailsShown=!e.detailsShown,e.app.redraw(),(h=document.querySelector("#sheet .sheet-body"))==null||h.scrollTo({top:0})},d=()=>r`
<button @click=${l}>${e.detailsShown?"Hide the details":"Show the details"}</button>`,u=async h=>{n&&await Un(e,{...n,turn:h})&&(ls(e,t),Fn(h))};e.show({title:s.title,mayHoldNames:!0,isReview:!!n,draw:()=>r`
<div class="page" tabindex="0" role="document">
${a().map(h=>Hn(o,h,u))}
</div>
${i?d():c}`})}var Wi=250,Ui=8,Gi=["guess","code","propose"],re=class{view=null;draft=new xt(null);notice=null;sheet=null;invitation=null;secretShown=!1;detailsShown=!1;panelShown=!1;unreadChat=!1;#t=[];#e=!1;#s=new Set;#n=!1;#o=0;#r;constructor(t,s,{isBigScreen:n}){this.app=t,this.code=s,this.connection=new L({opened:()=>this.#f(),received:i=>this.#p(i),failed:()=>t.redraw(),dismissed:i=>this.admission.shutOut({code:i,message:""})});let o=()=>{var i;(i=t.activity)==null||i.close(),this.view=null,this.sheet=null,this.notice=null,this.#t=[]};this.admission=new ie(t,s,this.connection,{isBigScreen:n,onOutside:o}),this.connection.start(),this.#r=setInterval(()=>this.#u(),Wi),document.title=`Room ${s} \xB7 Mastermind`}close(){this.connection.stop(),clearInterval(this.#r),this.admission.close()}get now(){return Date.now()/1e3+this.#o}get isComposing(){var t;return Gi.includes(((t=this.view)==null?void 0:t.question.kind)??"")}get announcements(){var s;return(((s=this.view)==null?void 0:s.announcements)??[]).filter(({seq:n})=>this.#t.some(o=>o.seq===n))}async leave(){var t;((t=this.view)==null?void 0:t.seat)===null?this.admission.leave():await this.send({type:"leave"})&&(m.remember(this.#c,null),this.admission.leave())}async send(t){var i,a;let s=JSON.stringify(t);if(this.#s.has(s))return!1;this.#s.add(s);let n=this.#e?await this.connection.request(t):O;this.#s.delete(s);let o="turn"in t&&t.turn!==((a=(i=this.view)==null?void 0:i.question.command)==null?void 0:a.turn);return n&&!o&&this.notify({text:n.message,tone:"bad"}),n===null}edit(t){var s;t(this.draft),this.#n=!1,((s=this.notice)==null?void 0:s.tone)==="bad"&&(this.notice=null),this.#d(),this.app.redraw()}answer(){var s,n;let t=(s=this.view)==null?void 0:s.question.command;!t||this.draft.sent||this.#n&&this.#a||(this.isComposing?this.#a?this.notify(this.draft.reminderToFill):((n=this.view)==null?void 0:n.question.kind)==="propose"?this.#l(t):(this.notice=null,this.secretShown=!1,this.edit(o=>o.commit(t)),this.#n=!0,this.#i()):this.send(t))}get#a(){return this.isComposing&&!this.draft.isFull}notify(t){this.notice=t,this.app.redraw()}show(t){this.sheet=t,this.app.redraw()}toggleSecret(){this.secretShown=!this.secretShown,this.app.redraw()}togglePanel(){var t;this.panelShown=!this.panelShown,this.unreadChat=!1,((t=this.notice)==null?void 0:t.tone)==="bad"&&(this.notice=null),this.app.redraw()}async#i(){let t=this.draft.sent;if(t===null||!this.#e)return;let s=await this.connection.request(t);s&&s!==O&&this.draft.sent===t&&(this.edit(n=>n.restore()),this.notify({text:s.message,tone:"bad"}))}async#l(t){await this.send({...t,code:this.draft.code})&&(this.edit(s=>s.beginRow()),this.#n=!0)}#d(){var t;(t=this.view)!=null&&t.seat&&m.remember(this.#c,this.draft)}get#c(){var s;let t=(s=this.admission.visitor)==null?void 0:s.pass.card;return t?`draft:${this.code}:${t}`:`draft:${this.code}`}#u(){var o,i,a;let t=this.#t.length>0;this.#t=this.#t.filter(({until:l})=>l>this.now);let s=((o=this.view)==null?void 0:o.players.map(l=>l.status))??[],n=((a=(i=this.view)==null?void 0:i.round)==null?void 0:a.clock)||s.some(({deadline:l})=>l!==null);(t||n)&&this.app.redraw()}#f(){this.#e=!1,this.view&&this.app.reloadIfStale(),this.admission.enter()}#p(t){t.type==="view"?(this.#o=t.now-Date.now()/1e3,this.#g(t.view)):t.type==="seated"?this.admission.takeSeat(t):t.type==="rooms"?this.admission.takeListing(t.rooms[0]):t.type==="remark"?this.#m(t.text):t.type==="error"?this.notify({text:t.message,tone:"bad"}):t.type==="page"?ls(this,t):t.type==="file"&&Xt(t)}#m(t){let{view:s}=this;s&&(this.notice=null,this.edit(n=>n.keepHint(t,s)))}#g(t){var n;let s=this.view;this.view=t,this.admission.stage="inside",s===null&&(this.draft=new xt(t.seat?m.recall(this.#c):null)),t.renamed_at>((s==null?void 0:s.renamed_at)??0)&&((n=this.admission.visitor)==null||n.followRenaming()),this.draft.follow(t),this.#d(),s&&this.#$(s,t),this.#e||(this.#e=!0,this.#h(s)),ft(()=>this.app.redraw())}#h(t){var s,n,o,i;((s=this.notice)==null?void 0:s.text)===O.message&&(this.notice=null),this.#i(),t!=null&&t.counting&&this.connection.request({type:"count",on:!0}),t!=null&&t.facts&&this.connection.request({type:"facts",on:!0}),t!=null&&t.focus&&((n=t.round)==null?void 0:n.number)===((i=(o=this.view)==null?void 0:o.round)==null?void 0:i.number)&&this.connection.request({type:"look",seat:t.focus,passing:!0})}#$(t,s){var h,p,g,$,f,A,Et,Rt,Ss,xs,As;(((h=t.round)==null?void 0:h.number)!==((p=s.round)==null?void 0:p.number)||((g=t.round)==null?void 0:g.over)!==(($=s.round)==null?void 0:$.over))&&(this.notice=null,this.secretShown=!1);let n=((f=s.round)==null?void 0:f.over)&&!((A=t.round)!=null&&A.over),o=(Et=s.round)==null?void 0:Et.just_solved;(n||o&&o!==((Rt=t.round)==null?void 0:Rt.just_solved))&&(this.#t=[]),s.renamed_at>t.renamed_at&&(this.notice=null,this.sheet=(Ss=this.sheet)!=null&&Ss.mayHoldNames?null:this.sheet),JSON.stringify(s.question.command)!==JSON.stringify(t.question.command)&&((xs=this.notice)==null?void 0:xs.tone)==="bad"&&(this.notice=null),(s.question.kind!==t.question.kind&&this.isComposing||s.presentation&&!t.presentation)&&(this.panelShown=!1);let l=((As=v(t.announcements))==null?void 0:As.seq)??0,d=this.now+Ui,u=s.announcements.filter(({seq:ke})=>ke>l);u.length>0&&(this.#t=u.map(({seq:ke})=>({seq:ke,until:d}))),JSON.stringify(s.chat)!==JSON.stringify(t.chat)&&!this.panelShown&&(this.unreadChat=!0)}};var ji=2.5;function Gn(e){return r`${e.podium?Ki(e.rules,e.podium):c}${Yi(e)}`}function Yi(e){let t=[...e.round_result,...e.match_result];return t.length===0?c:r`
<div class="result" ?data-won=${t.some(s=>s.tone==="win")}>
${t.map(s=>r`<p>${_(e.rules,s.text)}</p> `)}
</div>`}function Ki(e,{title:t,places:s,awards:n,pending:o}){return r`
<section class="podium" aria-label=${t}>
<ol class="steps">${s.map(Vi)}</ol>
${o?r`<p class="muted">${o}</p>`:c}
${n.length>0?r`<dl class="awards">${n.map(i=>Ji(e,i))}</dl>`:c}
</section>`}function Vi({place:e,name:t,total:s,colors:n}){let o=Math.max(...t.split(" ").map(l=>l.length)),i=Math.max(o,t.length/ji),a=n.map(l=>r`<span .style=${`--team: ${l}`}></span>`);return r`
<li data-place=${e} data-measured>
<bdi class="winners" .style=${`--letters: ${i}`}>${t}</bdi>
${n.length>0?r`<div class="team-colors">${a}</div>`:c}
<div class="step"><strong>${e}</strong> <span>${s}</span></div>
</li>`}function Ji(e,{title:t,name:s,detail:n}){return r`
<div>
<dt>${t}</dt>
<dd><strong><bdi>${s}</bdi></strong> <span>${_(e,n)}</span></dd>
</div>`}function jn(e,{rules:t},s){let n=[...s.proposals].reverse().map(({name:o,code:i,command:a})=>r`
<li>
<bdi class="name">${o}</bdi>
${y(t,[...i])}
${a?Xi(e,o,a):c}
</li>`);return r`
<section class="proposals" tabindex="0" aria-labelledby="proposals-title">
<h2 id="proposals-title">Proposed</h2>
<ul aria-live="polite">${n}</ul>
</section>`}function Xi(e,t,s){return r`
<button class="small" data-action="take" data-subject=${s.code}
aria-label="Take ${t}'s row" @click=${()=>e.send(s)}>Take</button>`}var zi=4e3,Yn=0,At=null;function le({text:e,url:t}){let s=[e,t].filter(Boolean).join(`
`),n={text:e||void 0,url:t||void 0},o=i=>i.currentTarget;return r`
<div class="share">
<button type="button" @click=${i=>Qi(o(i),n,s)}>Share</button>
<button type="button" @click=${i=>tr(o(i),s)}>Copy</button>
<div class="share-answer" aria-live="polite"></div>
</div>`}async function Qi(e,t,s){try{await navigator.share(t)}catch(n){let o=n instanceof DOMException&&n.name==="AbortError";ae(e,o?c:Zi(s))}}function Zi(e){let t=encodeURIComponent(e.replace(/\n/g,`\r
`));return r`
<a class="button" href="sms:?&body=${t}">Text message</a>
<a class="button" href="mailto:?subject=Mastermind&body=${t}">E-mail</a>
<p class="muted">For another app, use Copy and paste it there.</p>`}async function tr(e,t){try{await navigator.clipboard.writeText(t)}catch{if(!er(e,t)){let s=r`<textarea readonly rows="3" .value=${t}></textarea>`;ae(e,r`<label class="field">Select this, and copy it yourself. ${s}</label>`);return}}ae(e,r`<p class="copied">Copied</p>`),Yn=setTimeout(()=>ae(e,c),zi)}function er(e,t){let s=document.createElement("textarea");s.className="unseen",s.value=t,s.readOnly=!0,e.after(s),s.focus({preventScroll:!0}),s.setSelectionRange(0,t.length);let n=document.execCommand("copy");return s.remove(),e.focus({preventScroll:!0}),n}function ae(e,t){var s;clearTimeout(Yn),At&&w(c,At),At=(s=e.parentElement)==null?void 0:s.lastElementChild,w(t,At),t!==c&&At.scrollIntoView({block:"nearest"})}var sr="Scan it with a phone's camera, on the same network.";async function Kn(e){try{return await(await fetch(`/${e}/invitation.json`)).json()}catch{return{address:`${location.origin}/${e}`,qr:[]}}}function cs(e){return r`
${zt(e.qr,`QR code for ${e.address}`)}
<p class="address">${e.address}</p>`}async function ce(e){let t=await Kn(e.code);e.show({title:`Invite to room ${e.code}`,draw:()=>{var s;return r`
<div class="invitation">
${cs(t)}
<p class="muted">${((s=e.view)==null?void 0:s.door.closed)||sr}</p>
${le({url:t.address})}
<a class="button" href="/${e.code}/watch" target="_blank">Open the big screen</a>
</div>`}})}async function Vn(e){e.invitation=await Kn(e.code),e.app.redraw()}var nr=7;function Jn(e,t,s,n){let o=(i,a)=>b(t,i,{held:e.draft.held.includes(a),onClick:()=>e.edit(l=>l.takeBack(a))});return r`
<li class="row current" aria-current="step">
<span class="turn">${s}</span>
${y(t,e.draft.pegs,o)}
${oe(t)}
<span class="words">${n.replace(/:$/,"")}</span>
</li>`}function Xn(e,t){let s=t.symbols.length,n=s>nr?Math.ceil(s/2):s,o=t.symbols.map(({symbol:i})=>{let a=e.draft.crossed.includes(i),l=d=>{d.preventDefault(),e.edit(u=>u.toggleCrossed(i))};return r`
<button class="swatch" aria-label=${C(t,i)} ?data-crossed=${a}
title=${a?"crossed off":c} data-harmless @contextmenu=${l}
@click=${()=>e.edit(d=>d.place(i))}>${b(t,i)}</button>`});return r`
<div class="palette" role="group" aria-label="Pegs" .style=${`--columns: ${n}`}>
${o}
</div>`}function zn(e,t){let s=e.draft.isFull&&e.draft.sent===null;return r`
<div class="answer">
<button data-harmless @click=${()=>e.edit(n=>n.takeBackLast())}>
Delete
</button>
<button class="primary" data-action=${t.kind} data-enter ?data-unready=${!s}
?data-harmless=${e.draft.isUntouched&&!s}
@click=${()=>e.answer()}>${t.button}</button>
</div>`}var ds=["previous","next","name","back"];function k(e,t){return e.offers.find(s=>s.action.word===t)}function de(e,t){var s;return(s=k(e,"show"))==null?void 0:s.choices.find(({command:n})=>n.seat===t.seat)}function ue(e){return ds.flatMap(s=>k(e,s)??[]).filter(({command:s})=>(s==null?void 0:s.type)!=="look")}function F({action:e,label:t}){return t||e.label||e.word[0].toUpperCase()+e.word.slice(1)}function Tt(e,{rules:t},s,n="The code"){let o=or(e,s),i=Zs(t,s);o&&e.secretShown?i=o:o&&(i=o.map(h=>h===P?P:M));let a=s.state==="typing"&&e.isComposing&&e.draft.sent===null,l=(h,p)=>b(t,h,{onClick:a?()=>e.edit(g=>g.takeBack(p)):void 0}),u=r`
<button class="small" @click=${h=>{h.stopPropagation(),e.toggleSecret()}}>
${e.secretShown?"Hide":"Show"} <span class="unseen">the code</span>
</button>`;return r`
<div class="secret" role="group" aria-label=${n} data-state=${s.state}>
${y(t,i,l)}
${o?u:r`<bdi class="caption">${s.caption}</bdi>`}
</div>`}function or({draft:e},t){return t.state==="typing"?e.sent?[...String(e.sent.code)]:e.pegs:t.state==="hidden"&&t.pegs?[...t.pegs]:null}function Qn(e,t,s,n){let{rules:o}=t,i=n.is_mine&&e.isComposing&&t.question.kind!=="code",a=(d,u)=>e.edit(h=>h.toggleHeld(d,u)),l=n.rows.map((d,u)=>{var h;return vt(o,d,u+1,{highlights:n.is_mine?(h=e.draft.hint)==null?void 0:h.highlights:[],onPegClick:i&&d===us(t)?a:void 0})});for(i&&(e.draft.sent&&l.push(xn(o,String(e.draft.sent.code),l.length+1,"sending\u2026")),l.length<o.guesses&&l.push(Jn(e,o,l.length+1,e.draft.sent?"":t.question.label)));l.length<o.guesses;)l.push(_t(o,l.length+1));return r`
<section class="board" data-measured aria-label=${s.featured_title}
?data-wide=${o.pegs>D} ?data-by-place=${o.by_place}>
${Tt(e,t,s.code)}
<ol class="rows" tabindex="0" aria-label="Guesses">${l}</ol>
</section>`}function us(e){var s;let t=(s=e.round)==null?void 0:s.boards.find(n=>n.is_mine);return t&&v(t.rows.filter(n=>n.code!==null))}function x({round:e}){return e==null?void 0:e.boards.find(t=>t.seat===e.featured)}function Zn(e){let t=()=>{var o;let{view:s}=e;if(s===null)return c;let n=[...((o=us(s))==null?void 0:o.code)??""].map((i,a)=>r`
<button class="swatch" aria-label="Place ${a+1}, ${C(s.rules,i)}"
aria-pressed=${e.draft.held.includes(a)}
@click=${()=>e.edit(l=>l.toggleHeld(a,i))}>
${b(s.rules,i,{held:e.draft.held.includes(a)})}
</button>`);return eo(e,"Choose the pegs of the last guess that stay for the next.",n)};e.show({title:"Hold pegs",draw:t})}function to(e){let t=()=>{var o;let s=(o=e.view)==null?void 0:o.rules,n=s==null?void 0:s.symbols.map(({symbol:i,name:a})=>r`
<button class="swatch" aria-label=${a||i}
aria-pressed=${e.draft.crossed.includes(i)}
?data-crossed=${e.draft.crossed.includes(i)}
@click=${()=>e.edit(l=>l.toggleCrossed(i))}>
${b(s,i)}
</button>`);return eo(e,"This is a note to yourself. You can still play them.",n)};e.show({title:"Cross off",draw:t})}function eo(e,t,s){return r`
<p class="muted">${t}</p>
<div class="marks">${s}</div>
<button class="primary" @click=${()=>e.show(null)}>Done</button>`}var ir=["repeats","clues"];async function he(){try{return await(await fetch("/catalog.json")).json()}catch{return null}}function et(e,t,s,n){var l;let o=d=>n(d.target.value),i=t.map(d=>r`
<option value=${d.value} .selected=${d.value===s}>${d.label}</option>`),a=(l=t.find(({value:d})=>d===s))==null?void 0:l.description;return r`
<label class="field">${e}
<select aria-label=${e} @change=${o}>${i}</select>
${a?r`<small class="help">${a}</small>`:c}
</label>`}function rr(e){for(let t of document.querySelectorAll("details"))t.contains(e)&&(t.open=!0)}var q=class{rules;settings={};#t={rules:{},settings:{}};#e=new Set;#s;#n;#o;constructor(t,s,n){this.#s=t,this.#o=s,this.#n=(n==null?void 0:n.settings)??{},this.rules={preset:(n==null?void 0:n.sheet.preset)??t.presets[0].name};for(let o of t.fields.filter(({part:i})=>i==="rules")){let i=(n==null?void 0:n.sheet[o.key])??null;i!==null&&i!==this.#i(o)&&(this.rules[o.key]=i)}}get hasChanges(){return Object.keys({...this.#t.rules,...this.#t.settings}).length>0}get mode(){return this.settings.mode??this.#n.mode}choosePreset(t){this.rules={preset:t,...this.#t.rules},this.#o()}startFrom(t){this.settings={...t,...this.#t.settings},this.#c()}draw(t,s){return r`
${this.#r()}
${this.drawFields(t.filter(({more:n})=>!n))}
<details>
<summary>More</summary>
<div class="stack">${this.drawFields(t.filter(({more:n})=>n))}${s}</div>
</details>`}drawFields(t){return r`<div class="fields">${t.map(s=>this.#f(s))}</div>`}#r(){let t=this.#s.presets.map(({name:s,summary:n,description:o})=>({value:s,label:`${n} (${s})`,description:`${n}. ${o}`}));return et("Rules",t,this.rules.preset,s=>this.choosePreset(s))}get#a(){let{presets:t}=this.#s;return t.find(({name:s})=>s===this.rules.preset)??t[0]}#i({key:t,default:s}){let n=this.#a,{pegs:o,colors:i,symbols:a,repeats:l}=this.rules;if(t==="guesses"){let d=i||!a,u=`${o??n.pegs}x${i??n.colors}`;return d?this.#s.usual_guesses[this.#a.name][u]??null:null}return t==="guess_repeats"?l??n.guess_repeats:n[t]??s}#l({part:t,key:s,default:n}){return t==="rules"?this.rules[s]??null:{[s]:n,...this.#n,...this.settings}[s]}#d(t,s){let{part:n,key:o}=t,i=ir.includes(o)&&s===this.#i(t);for(let a of[this[n],this.#t[n]])a[o]=i?null:s,delete a[t.resets];this.#c(),this.#o()}#c(){for(let{key:t}of this.#s.fields.filter(s=>this.#u(s)))delete this.settings[t]}#u({only_in_mode:t}){return t!==""&&t!==this.mode}#f(t){let s=this.#l(t);if(this.#u(t))return c;if(t.key==="guess_repeats"&&(this.rules.repeats??this.#a.repeats))return c;switch(t.kind){case"choice":return et(t.label,t.choices,s??this.#i(t),n=>this.#d(t,n));case"switch":return this.#g(t,!!(s??this.#i(t)));case"text":return this.#p(t,s);default:return this.#h(t,s)}}#p(t,s){let n=o=>this.#d(t,o.target.value.trim()||null);return r`
<label class="field">${t.label}
<input aria-label=${t.label} autocomplete="off" autocapitalize="characters"
spellcheck="false" placeholder=${this.#m(t)}
.value=${String(s??"")} @change=${n}>
<small class="help">${t.help}</small>
</label>`}#m(t){return t.part==="settings"?t.only_in_mode?t.least:"off":this.rules[t.resets]?"auto":this.#i(t)??"auto"}#g(t,s){return r`
<label class="switch">
<input type="checkbox" .checked=${s} @change=${()=>this.#d(t,!s)}>
<span>${t.label} <small class="help">${t.help}</small></span>
</label>`}#h(t,s){let n=u=>{let h=u.target;this.#d(t,h.value===""?null:h.valueAsNumber)},o=u=>{rr(u.target),this.#e.add(t.key),this.#o()},i=()=>{this.#e.delete(t.key),this.#o()},a=r`<small class="help">${t.help}</small>`,l=`${t.label} must be a whole number from ${t.least} to ${t.most}.`,d=r`<small class="help bad" role="alert">${l}</small>`;return r`
<label class="field number">${t.label}
<input type="number" inputmode="numeric" aria-label=${t.label} title=${t.help}
min=${t.least??c} max=${t.most??c}
placeholder=${this.#m(t)}
.value=${String(s??"")} @input=${i} @change=${n}
@invalid=${o}>
${this.#e.has(t.key)?d:c}
${t.part==="settings"?a:c}
</label>`}};async function so(e){let t=await he();if(t===null||e.view===null){e.notify({text:O.message,tone:"bad"});return}let s=new q(t,()=>e.app.redraw(),e.view),n=JSON.stringify(s.rules),o="",i=()=>{var u;let l=((u=e.view)==null?void 0:u.settings_table.filter(({changeable:h})=>!h))??[];if(l.length===0)return s.draw(t.fields);let d=t.fields.filter(({key:h})=>!l.some(p=>p.key===h));return r`${s.drawFields(d)}${ar(l)}`},a=async l=>{l.preventDefault();let d=await e.connection.request({type:"configure",rules:JSON.stringify(s.rules)===n?void 0:s.rules,settings:s.settings});d?(o=d.message,e.app.redraw()):e.show(null)};e.show({title:"Rules and settings",draw:()=>r`
<form class="stack" @submit=${a}>
${i()}
<div class="form-foot">
${o?r`<p class="bad" role="alert">${o}</p>`:c}
<button class="primary">Save</button>
</div>
</form>`})}function ar(e){let t=e.map(({label:s,text:n})=>r`<dt>${s}</dt><dd>${n}</dd>`);return r`
<h3>Fixed during play</h3>
<dl class="fixed-settings">${t}</dl>`}function no(e){var s,n;let t=()=>{var o;return(o=e.view)!=null&&o.summary?io(e,e.view.summary):c};e.show({title:((n=(s=e.view)==null?void 0:s.summary)==null?void 0:n.title)??"",draw:t})}function oo(e,t){return r`
<section class="card"><h2>${t.title}</h2>${io(e,t)}</section>`}function io(e,{remarks:t,boards:s,pending:n}){var i;let o=(i=e.view)==null?void 0:i.rules;return r`
<div class="summary">
${t.map(({text:a,tone:l})=>r`<p class=${l}>${o&&_(o,a)}</p>`)}
${n?r`<p class="muted">${n}</p>`:c}
${s.length>0?r`<ul>${s.map(a=>lr(e,a))}</ul>`:c}
</div>`}function lr(e,{name:t,reason:s,command:n}){let i=r`
<button class="small" aria-label="Present ${t}'s board" data-subject=${t}
@click=${()=>{e.panelShown=!1,e.show(null),n&&e.send(n)}}>Present</button>`;return r`
<li>
<p><strong><bdi>${t}</bdi></strong> <span class="help">${s}</span></p>
${n?i:c}
</li>`}function Ct(e,{question:t,chosen:s,detail:n,answers:o}){let i=o.map(({label:a,proceed:l})=>r`<button class="danger" @click=${l}>${a}</button>`);e.show({title:t,mayHoldNames:!0,draw:()=>r`
${s?r`<p class="strong"><bdi>${s}</bdi></p>`:c}
${n?r`<p>${n}</p>`:c}
<div class="choices">
<button @click=${()=>e.show(null)}>Cancel</button>
${i}
</div>`})}var ao=["review","details"],cr=[...ao,"export"],dr=12,ro={text:"Thinking\u2026",tone:"muted"},ur=new Map([["hold",Zn],["cross",to],["settings",so],["summary",no]]);function pe(e,t){let{action:s,command:n,choices:o}=t;e.show(null);let i=ur.get(s.word);i?i(e):s.word==="play"&&n===null?e.admission.returnToDoor():s.word==="hint"&&n?lo(e,{...n,guess:e.draft.isFull?e.draft.code:""}):n&&o.length===0?hs(e,t,{label:"",command:n}):ao.includes(s.word)&&o.length===1?hs(e,t,o[0]):hr(e,t)}function hr(e,t){let s="",o=r`
<input type="search" aria-label="Find" placeholder="Find" dir="auto" @input=${a=>{s=a.target.value.trim().toLowerCase(),e.app.redraw()}}>`,i=()=>{let l=t.choices.filter(({label:u})=>u.toLowerCase().includes(s)).map(u=>r`
<button @click=${()=>hs(e,t,u)}><bdi>${u.label}</bdi></button>`),d=r`<p class="muted">There is nothing to choose from.</p>`;return r`
${t.choices.length>dr?o:c}
${l.length>0?r`<div class="choices">${l}</div>`:d}`};e.show({title:F(t),draw:i,mayHoldNames:!0})}function hs(e,t,s){let{command:n}=s;t.asks_for?pr(e,t,s):t.action.warning?mr(e,t,s):cr.includes(t.action.word)?(e.detailsShown=t.action.word==="details",lo(e,n)):ps(e,t,n)}async function lo(e,t){e.show(null),e.notify(ro),await e.send(t),e.notice===ro&&e.notify(null)}function pr(e,t,{label:s,command:n}){var $;let{asks_for:o,answers:i,fills:a}=t,l=async f=>{e.notice=null,await e.send({...n,[a]:f})&&e.show(null)},d=f=>{f.preventDefault(),l(new FormData(f.target).get(a))},u=r`
<label class="field">${o}
<input name=${a} required autofocus autocomplete="off" enterkeyhint="go" dir="auto">
</label>`,h=i.map(f=>r`<button type="button" @click=${()=>l(f.value)}>${f.label}</button>`),p=r`
<p>${o}</p>
<div class="choices" role="group" aria-label=${o}>${h}</div>`,g=()=>r`
<form class="stack" @submit=${d}>
<p class="strong"><bdi>${s}</bdi></p>
${i.length>0?p:u}
${e.notice?r`<p class="bad" role="alert">${e.notice.text}</p>`:c}
${i.length>0?c:r`<button class="primary">${F(t)}</button>`}
</form>`;e.notice=null,e.show({title:F(t),draw:g,mayHoldNames:!0}),($=document.querySelector("#sheet form input, #sheet form button"))==null||$.focus()}function mr(e,t,{label:s,command:n}){let{extra:o}=t,i=t.warning||t.action.warning,a=[{label:F(t),proceed:()=>ps(e,t,n)}];if(o){let l=()=>ps(e,{...t,then:o.command},n);a.push({label:o.label,proceed:l})}s?Ct(e,{question:F(t),chosen:s,detail:i,answers:a}):Ct(e,{question:i,answers:a})}async function ps(e,{then:t},s){e.notice=null,e.show(null),await e.send(s)&&t&&await e.send(t)}var fr=["resume","deal","skip","hint","hold","cross","summary","review","export","next","pause","hurry","swap"],gr=["review","export"],$r=["shuffle","move","computer","settings","swap"],yr=["previous","next"],br=3;function co(e,t){let s=ms(t).map(n=>fs(e,n));return r`
${t.leaving?wr(e,t):c}
${s.length>0?r`<div class="tools">${s}</div>`:c}
${e.isComposing?Xn(e,t.rules):c}
${vr(e,t)}`}function wr(e,t){let s=x(t),n=s&&ne(s)&&de(t,s);return n?r`<button @click=${()=>e.send(n.command)}>Open the pegs</button>`:c}function ms(e){var o,i,a;if(e.presentation)return ue(e);let t=e.round?fr:$r;k(e,"back")&&(t=ds),(o=e.round)!=null&&o.over||(t=t.filter(l=>!gr.includes(l))),((i=e.round)==null?void 0:i.code.state)==="typing"&&(t=t.filter(l=>l!=="cross")),(a=e.round)!=null&&a.over&&H(e.round)&&(t=["computer",...t]);let s=t.flatMap(l=>k(e,l)??[]),n=k(e,"play");return n&&(e.seat===null||e.settings.mode==="duel")&&s.unshift(n),s.slice(0,br)}function vr(e,{question:t,presentation:s}){return t.command===null?c:e.isComposing?zn(e,t):r`
<button class=${s?"":"primary"} data-action=${t.kind}
?data-enter=${!s} @click=${()=>e.answer()}>${t.button}</button>`}function _r(e,t){return t==="count"?!!(e!=null&&e.counting):t==="facts"?!!(e!=null&&e.facts):null}function fs(e,t){var i;let{word:s}=t.action,n=s==="next"&&!!((i=e.view)!=null&&i.presentation),o=t.action.warning?"danger":"";return r`
<button data-action=${s} class=${n?"primary":o} ?data-enter=${n}
?data-harmless=${yr.includes(s)}
aria-pressed=${_r(e.view,s)??c}
@click=${()=>pe(e,t)}>${F(t)}</button>`}var st={title:"Menu",draw:()=>c},kr=["say","details","rules","set","propose","take","invite"],Sr={type:"read",page:"help"};function ho(e,t){var a;let s=[...ms(t),...kr.map(l=>k(t,l))];["start","ready"].includes(t.question.kind)&&s.push(k(t,"start"));let n=t.offers.filter(l=>!s.includes(l)),o=r`
<button data-action=${k(t,"invite")?"invite":c}
@click=${()=>ce(e)}>Invite</button>`,i=r`<button @click=${()=>$s(e)}>My card</button>`;return r`
<div class="choices">
${n.map(l=>fs(e,l))}
${t.solo||t.settings.local?c:o}
${(a=e.admission.visitor)!=null&&a.card?i:c}
<button @click=${()=>gs(e)}>How to play</button>
<button class="danger" @click=${()=>ys(e,t)}>Leave</button>
</div>`}function gs(e){e.show(null),ts(()=>e.send(Sr))}async function $s(e){var s;e.show(null);let t={server:e.connection.server,card:(s=e.admission.visitor)==null?void 0:s.card};await B("mine",{inRoom:t})}async function ys(e,t){e.show(null);let s=t.is_match&&t.match_result.length===0;t.settings.local&&t.seat!==null?e.app.go("/"):t.leaving?uo(e,"Leave the room?",t.leaving):t.seat!==null&&(s||e.isComposing)?uo(e,s?"Leave the match?":"Leave this round?","You give up your seat."):await e.leave()}function uo(e,t,s){Ct(e,{question:t,detail:s,answers:[{label:"Leave",proceed:()=>{e.show(null),e.leave()}}]})}function po(e,t){let[s,...n]=t.headline,o=()=>{ct(),e.togglePanel()},i=r`
<button class="panel-toggle" aria-expanded=${e.panelShown} ?data-unread=${e.unreadChat}
@click=${o}>${e.panelShown?"Board":"Chat"}</button>`;return r`
<header>
<div class="title">
<h1>${s}</h1>
<p class="muted">${n.join(" \xB7 ")}</p>
</div>
${e.connection.failures===0?se(t.my_deadline,e.now):c}
${t.solo||t.settings.local?c:i}
<button aria-label="Menu" aria-haspopup="dialog" @click=${()=>e.show(st)}>
<svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
<path d="M2 4h16M2 10h16M2 16h16"/>
</svg>
</button>
${T(e.connection)}
${xr(e)}
</header>`}function xr(e){let t=e.announcements.map(({text:s})=>r`<p><bdi>${s}</bdi></p>`);return r`<div class="announcements" aria-live="polite">${t}</div>`}function mo(e){var o;if(e.presentation){let{title:i,progress:a,remarks:l,rules:d}=e.presentation;return[`${i}, ${a}.`,...l.map(({text:u})=>is(d,u))].join(" ")}let t=[],s=((o=x(e))==null?void 0:o.rows)??[],n=v(s);if(n){let i=[...n.code??""].map(l=>C(e.rules,l)),a=n.code?`${i.join(" ")}. `:"";t.push(`Guess ${s.length}: ${a}${X(n)}.`)}for(let{text:i}of[...e.round_result,...e.match_result])t.push(is(e.rules,i));return e.cover&&t.push(e.question.status),(e.question.kind==="guess"||e.question.kind==="code")&&t.push(e.question.label),t.join(" ")}var Ar=6,Tr=3,Cr=4;function fo(e,t,s){let{boards:n,reveal:o}=s,i=n.length>Cr?Tr:Ar,a=n.filter(({seat:d})=>d!==(o==null?void 0:o.seat)).map(d=>me(e,t,d,Math.max(i,d.code?d.rows.length:0))),l=n.find(({seat:d})=>d===(o==null?void 0:o.seat));if(l&&o){let d={...l,rows:o.rows,rows_left_out:0};a.unshift(me(e,t,d,o.rows.length))}return r`
${Sn(e,s)}
<section class="board" data-measured aria-label="Boards">
${H(s)?c:Tt(e,t,s.code)}
<div class="small-boards" tabindex="0" role="group" aria-label="Every board"
?data-pair=${H(s)&&t.rules.pegs<=D}>${a}</div>
</section>`}function me(e,t,s,n){let o=de(t,s);return r`
<div class="small-board" ?data-solved=${s.solved} ?data-clickable=${o}
@click=${o?()=>e.send({...o.command,passing:!0}):void 0}>
<h2>${S(s)} ${_n(e,s)}</h2>
${tt(ee(t,s))}
${kn(s)}
${s.code?Tt(e,t,s.code,`The code for ${s.name}`):c}
${An(t,s,n)}
</div>`}function fe(e,t,s){var o,i;let n=(o=t.round)==null?void 0:o.boards.find(({code:a,is_mine:l})=>a&&!l);return n&&((i=x(t))!=null&&i.is_mine)?me(e,t,n,s):c}function ge(e,t){let{round:s,spectators:n}=t,o=t.top_only?0:(s==null?void 0:s.boards_left_out)??0;return r`
<ul class="people">
${t.teams.map(i=>Or(e,t,i))}
${go(e,t,"")}
${o>0?r`<li class="muted">and ${o} more</li>`:c}
${s&&n>0?r`<li class="muted">${n} watching</li>`:c}
</ul>`}function Or(e,t,s){let{round:n,rules:o}=t,i=n!=null&&n.over?null:n==null?void 0:n.boards.find(({color:l})=>l===s.color),a=i&&r`<span class="status">${i.progress}</span>${ht(o,i)}`;return r`
<li class="team">
<h3>${S(s)} ${s.is_mine?"Your team":c} ${a}</h3>
<ul aria-label=${s.name}>${go(e,t,s.color)}</ul>
</li>`}function go(e,t,s){return t.players.filter(o=>o.color===s).map(o=>Er(e,t,o))}function Er(e,{round:t,rules:s},n){let o=t==null?void 0:t.boards.find(({seat:i})=>i===n.seat);return r`
<li ?data-me=${n.is_me} ?data-away=${n.away}>
<div class="player"><bdi class="name">${n.name}</bdi>${tt(n.extras)}</div>
${wt(n.status,e.now)}
${o&&!Tn(o)?ht(s,o):c}
</li>`}var Rr=10,Nr=2,Mr=6;function $o(e,t){var a;let s=r`<section class="card"><h2>Players</h2>${ge(e,t)}</section>`,n=(a=t.round)!=null&&a.boards.some(l=>l.is_mine)?null:t.summary,o=t.standings.length>0?Pr(t,t.standings):c,i=t.standings.length<=Rr;return r`
<div class="panel">
<div class="scores" tabindex="0" role="group" aria-label="Scores" ?hidden=${!t.round}>
${fe(e,t,Mr)}
${i?o:c}
${n?oo(e,n):c}
${i?c:o}
${t.round?s:c}
</div>
${Lr(e,t)}
</div>`}function Pr(e,t){let s=t.map(o=>r`
<li ?data-me=${o.is_me}>
<span class="place">${o.place}</span>
${S(o)}
<span class="total">${o.total}</span>
</li>`),n=e.top_only?0:e.standings.length-t.length;return r`
<section class="card">
<h2>Standings <small class="help">${e.standings_caption}</small></h2>
<ol class="people standings">${s}</ol>
${n>0?r`<p class="shortened">and ${n} more</p>`:c}
</section>`}function Ir({speaker:e,text:t}){return r`<p><strong translate="no">${e}</strong> <bdi>${t}</bdi></p>`}function Lr(e,t){let s=t.chat.map(Ir),n=t.settings.muted?"The owner has muted the chat.":"The owner has muted you.",o=r`
<form @submit=${i=>Dr(e,i)}>
<input name="text" aria-label="Message" placeholder="Say something" required
autocomplete="off" enterkeyhint="send" dir="auto">
<button data-action="say">Send</button>
</form>`;return r`
<section class="card chat">
<h2>Chat</h2>
<div id="chat-log" role="log" tabindex="0" aria-label="Chat"
?data-long=${s.length>Nr}>${s}</div>
${Br(e)}
${t.chat_audience&&k(t,"say")?r`<p class="help">${t.chat_audience}</p>`:c}
${k(t,"say")?o:c}
${t.chat_muted?r`<p class="muted">${n}</p>`:c}
</section>`}function Br({notice:e,panelShown:t}){return!t||(e==null?void 0:e.tone)!=="bad"?c:r`<p class="notice bad">${e.text}</p>`}async function Dr(e,t){t.preventDefault();let n=t.target.elements.namedItem("text"),o=n.value;n.value="",e.notify(null),!await e.send({type:"chat",text:o})&&n.value===""&&(n.value=o)}var $e=5;function yo(e){let t=[...(e==null?void 0:e.children)??[]];if(e===null||t.length===0)return;let s=v(t.filter(h=>h.matches(".played, .sent, .current")))??t[0],n=t.filter(h=>h.matches("[data-cited]")),o=[...new Set([...n,s])],i=o.reduce((h,p)=>h+p.offsetHeight,0),a=s.matches("[data-discussed]")?[s]:n;e.style.removeProperty("--spare");let l=i+2*$e<=e.clientHeight?o:a,d=l.slice(0,-1);Fr(t,d),d.length>0&&(e.scrollTop=0),qr(e,v(l)??s);let u=t.filter(h=>!l.includes(h));for(let h of d)Hr(e,h,u)}function Hr(e,t,s){let n=t.getBoundingClientRect().bottom,i=s.map(a=>a.getBoundingClientRect()).find(({top:a,bottom:l})=>a+1<n&&n<l-1);i&&(e.style.setProperty("--spare",`${i.height}px`),e.scrollTop+=i.bottom-n)}function Fr(e,t){let s=-$e;for(let n of e){let o=t.includes(n);n.toggleAttribute("data-pinned",o),n.style.top=o?`${s}px`:"",s+=o?n.offsetHeight:0}}function qr(e,t){let s=t.getBoundingClientRect(),n=e.getBoundingClientRect(),o=Math.max(0,s.bottom+$e-n.bottom),i=Math.max(0,n.top-s.top+$e);e.scrollTop+=o-i}function bo(){let e=document.getElementById("chat-log");e==null||e.scrollTo({top:e.scrollHeight})}var Wr=2e3,wo="Player",Ur=["bad_name","too_long"],bs="breaker",ye=class{rooms=null;forms=null;soloRole="breaker";soloLevel="normal";hasRival=!1;chosenRole=null;recipe=null;problem=null;opening=null;hasResults=!1;names=["",""];#t=null;#e;constructor(t){this.app=t,this.connection=new L({opened:()=>this.#a(),received:s=>this.#d(s),failed:()=>t.redraw()}),this.connection.start(),this.#e=setInterval(()=>{this.#i(),this.forms===null&&this.connection.isOpen&&this.#l()},Wr),this.#l(),document.title="Mastermind"}close(){this.connection.stop(),clearInterval(this.#e)}get card(){return Y(this.connection.server)}get roles(){var s,n;let t=((s=this.forms)==null?void 0:s.room.mode)==="duel";return((n=this.forms)==null?void 0:n.catalog.roles.filter(({value:o})=>!t||o!=="maker"))??[]}get role(){var s,n;let t=this.chosenRole??((s=this.recipe)==null?void 0:s.role);return((n=this.roles.find(({value:o})=>o===t))==null?void 0:n.value)??bs}get computerBreaks(){return this.soloRole==="maker"||this.hasRival}chooseRecipe(t){var n,o;let{forms:s}=this;(o=(n=this.recipe)==null?void 0:n.rule_sets)!=null&&o.choices.some(({value:i})=>i===(s==null?void 0:s.room.rules.preset))&&(s==null||s.room.choosePreset(s.catalog.presets[0].name)),this.recipe=t,s==null||s.room.startFrom(t.settings),this.app.redraw()}async showCard(t){await B(t,{onChange:s=>this.#s(s)}),this.app.redraw()}#s(t){t!=null&&t.has_results?this.app.go("/my/matches"):(this.app.route(),this.app.announce(t?"This browser has your card.":"The card is forgotten."))}playComputer(){var s,n;let t=[{type:"create",name:m.recall("name")||wo,role:this.soloRole,rules:(s=this.forms)==null?void 0:s.solo.rules,settings:{...(n=this.forms)==null?void 0:n.solo.settings,solo:!0},features:Z}];this.computerBreaks&&t.push({type:"add_computer",level:this.soloLevel}),this.#n("solo",[...t,{type:"start"}])}passAndPlay(){var n,o;let[t="",...s]=this.names.filter(i=>i.trim());this.#n("local",[{type:"create",name:t,others:s,role:bs,rules:(n=this.forms)==null?void 0:n.local.rules,settings:{...(o=this.forms)==null?void 0:o.local.settings,local:!0},features:Z}])}openRoom({name:t,password:s}){var n,o;this.#n("room",[{type:"create",name:t,role:this.role,password:s||void 0,rules:(n=this.forms)==null?void 0:n.room.rules,settings:(o=this.forms)==null?void 0:o.room.settings,features:Z}])}#n(t,s){this.opening={form:t,commands:s},this.problem=null,this.app.redraw(),this.connection.isOpen&&this.#o()}async#o(){if(this.opening===null)return;let{form:t,commands:s}=this.opening;for(let n of s){let o=await this.#r(n);if(t==="solo"&&Ur.includes((o==null?void 0:o.code)??"")&&(o=await this.#r({...n,name:wo})),o){this.problem={form:t,message:o.message};break}}this.opening=null,this.#t&&t==="room"&&m.remember("name",s[0].name),this.#t?(scrollTo(0,0),this.app.go(`/${this.#t}`)):this.app.redraw()}#r(t){let{connection:s}=this;return t.type==="create"?ln(s,t):s.request(t)}#a(){this.rooms!==null&&this.app.reloadIfStale(),this.card!==void 0&&this.opening===null&&this.connection.request({type:"show_card",card:this.card}),ft(()=>this.app.redraw()),this.#i(),this.#o()}#i(){document.visibilityState==="visible"&&this.connection.request({type:"list"})}async#l(){let t=await he();if(t&&this.forms===null){let s=()=>this.app.redraw();this.forms={catalog:t,solo:new q(t,s),local:new q(t,s),room:new q(t,s)};let{recipes:n}=t,o=n.find(({role:i,settings:a})=>i===bs&&!a.mode);this.chooseRecipe(o??n[0])}}#d(t){t.type==="rooms"?(this.rooms=t.rooms,this.app.redraw()):t.type==="seated"?(this.#t=t.room,jt(t)):t.type==="card"&&(this.hasResults=t.has_results,ft(()=>this.app.redraw()))}};function vo(e){return e.card===void 0?c:r`
<a class="button" href="/my/matches">Your matches</a>
<button @click=${()=>e.showCard("mine")}>My card</button>`}function _o(e){return e.card===void 0||!e.hasResults?c:pn(e.card,()=>e.showCard("mine"))}function ko(e){return r`
<footer>
<span class="muted">Played before, on another device or address?</span>
<button class="small" @click=${()=>e.showCard("type")}>I have a card</button>
</footer>`}var Gr=" *[A-Za-z0-9]{1,12} *";function xo(e){let t=new ye(e);return{draw:()=>jr(t),close:()=>t.close()}}function jr(e){return r`
<div class="home">
<header>
<h1>${Bt()}</h1>
<p class="muted">Break the secret code, alone or with everyone in the room.</p>
<nav>${Zt()}${vo(e)}</nav>
${_o(e)}
${T(e.connection)}
</header>
<main>
${Yr(e)}
${Jr(e)}
${zr(e)}
${Vr(e)}
</main>
${ko(e)}
</div>`}function be(e){return t=>{t.preventDefault(),e(new FormData(t.target))}}function ws({problem:e},t){return(e==null?void 0:e.form)===t?r`<p class="bad" role="alert">${e.message}</p>`:c}function Yr(e){return r`
<form class="card solo" aria-labelledby="solo-title"
@submit=${be(()=>e.playComputer())}>
<h2 id="solo-title">On your own</h2>
<button class="primary" ?disabled=${e.opening!==null}>Play the computer</button>
${ws(e,"solo")}
<details>
<summary>Choose the game</summary>
<div class="stack">${Kr(e)}</div>
</details>
</form>`}function Kr(e){if(e.forms===null)return c;let{catalog:t,solo:s}=e.forms,n=t.roles.filter(l=>l.value!=="spectator"),o=et("The computer's level",t.levels,e.soloLevel,l=>{e.soloLevel=l,e.app.redraw()}),i=()=>{e.hasRival=!e.hasRival,e.app.redraw()},a=r`
<label class="switch">
<input type="checkbox" .checked=${e.hasRival} @change=${i}>
<span>${t.rival.label} <small class="help">${t.rival.description}</small></span>
</label>`;return r`
${et("Your role",n,e.soloRole,l=>{e.soloRole=l,e.app.redraw()})}
${e.soloRole==="breaker"?a:c}
${e.computerBreaks?o:c}
${s.draw(t.fields.filter(({scope:l})=>l!=="room"))}`}function Vr(e){let{forms:t,names:s}=e,n=t==null?void 0:t.catalog.fields.filter(({key:i})=>t.catalog.local_fields.includes(i)),o=(i,a)=>{let l=d=>{s[a]=d.target.value,!s.includes("")&&s.length<((t==null?void 0:t.catalog.most_local_players)??0)&&s.push(""),e.app.redraw()};return r`
<label class="field">Player ${a+1}
<input autocomplete="off" dir="auto" .value=${i} @input=${l}>
</label>`};return r`
<form class="card local" aria-labelledby="local-title"
@submit=${be(()=>e.passAndPlay())}>
<h2 id="local-title">Pass and play</h2>
<p class="help">Share this device, and take turns to make a code.</p>
<div class="fields">${s.map(o)}</div>
<details>
<summary>Change the game</summary>
<div class="stack">${t==null?void 0:t.local.draw(n??[])}</div>
</details>
${ws(e,"local")}
<button class="primary" ?disabled=${e.opening!==null}>Pass and play</button>
</form>`}function Jr(e){let t=be(o=>{e.app.go(`/${String(o.get("code")).trim().toUpperCase()}`)}),s=Yt(),n=r`<a class="button" href="/${s}">Back to your game in ${s}</a>`;return r`
<section class="card join" aria-labelledby="join-title">
<h2 id="join-title">Join a room</h2>
<form class="code-box" @submit=${t}>
<label class="field">Room code
<input name="code" required pattern=${Gr} autocomplete="off"
title="The letters on the host's screen"
autocapitalize="characters" spellcheck="false" enterkeyhint="go">
</label>
<button>Join</button>
</form>
${s?n:c}
<h3>Open rooms</h3>
${Xr(e.rooms)}
<p class="help">A class is not listed here. Type its room code above, or scan its QR code.</p>
</section>`}function Xr(e){if(e===null)return r`<p class="muted">Looking…</p>`;if(e.length===0)return r`<p class="muted">No room is listed yet.</p>`;let t=e.map(s=>r`
<li>
<a href="/${s.room}">
<strong class="code">${s.room}</strong>
<bdi class="name">${s.owner}</bdi>
<small class="muted">${te(s)}</small>
</a>
</li>`);return r`<ul class="room-list">${t}</ul>`}function zr(e){var n,o;let t=be(i=>{e.openRoom({name:String(i.get("name")),password:String(i.get("password")??"")})}),s=e.chosenRole!==null||((n=e.forms)==null?void 0:n.room.hasChanges);return r`
<form class="card new-room" aria-labelledby="new-room-title" @submit=${t}>
<h2 id="new-room-title">With friends</h2>
<label class="field">Name
<input name="name" required autocomplete="nickname" dir="auto"
.value=${m.recall("name")??""}>
</label>
${Qr(e)}
<details ?open=${((o=e.recipe)==null?void 0:o.opens_form)||s}>
<summary>Rules and settings</summary>
<div class="stack">${Zr(e)}</div>
</details>
${ws(e,"room")}
<button class="primary" ?disabled=${e.opening!==null}>Open a room</button>
</form>`}function Qr(e){let{forms:t,recipe:s}=e,n=So("Who is playing?",(t==null?void 0:t.catalog.recipes)??[],s,l=>e.chooseRecipe(l));if(!t||!(s!=null&&s.rule_sets))return[n];let{question:o,choices:i}=s.rule_sets,a=i.find(({value:l})=>l===t.room.rules.preset);return[n,So(o,i,a,({value:l})=>t.room.choosePreset(l))]}function So(e,t,s,n){let o=t.map(i=>r`
<label class="switch" ?data-chosen=${i===s}>
<input type="radio" name=${e} .checked=${i===s}
@change=${()=>n(i)}>
<span>${i.label} <small class="help">${i.description}</small></span>
</label>`);return r`<fieldset class="recipes"><legend>${e}</legend>${o}</fieldset>`}function Zr(e){if(e.forms===null)return c;let{catalog:t,room:s}=e.forms,n=t.fields.filter(({flag:i})=>i!==""),o=r`
<label class="field">Password
<input name="password" type="password" autocomplete="new-password" placeholder="none">
</label>`;return r`
${et("Your role",e.roles,e.role,i=>{e.chosenRole=i,e.app.redraw()})}
${s.draw(n,o)}`}function Ao(e,{cover:t,question:s}){var n;return r`
<section class="card cover">
<h2><bdi>${t}</bdi></h2>
<p>${s.status}</p>
<p class="bad" role="status">${(n=e.notice)==null?void 0:n.text}</p>
<button class="primary" data-action="ready" data-enter
@click=${()=>e.answer()}>${s.button}</button>
</section>`}var ta={yes:"\u2713",maybe:"?",no:"\xD7"},ea=8;function we(e,{symbols:t}){let s=t.map(({symbol:o})=>r`
<th scope="col">
<span class="pegs" role="img" aria-label=${C(e,o)}>
${b(e,o)}
</span>
</th>`),n=t[0].places.map((o,i)=>r`
<tr>
<th scope="row">Place ${i+1}</th>
${t.map(({places:a})=>sa(a[i]))}
</tr>`);return r`
<div class="fact-grid" tabindex="0" role="group" aria-label="Facts"
?data-narrow-columns=${t.length>ea}>
<table>
<thead><tr><th scope="col">Facts</th>${s}</tr></thead>
<tbody>
<tr><th scope="row">How many</th>${t.map(({count:o})=>r`<td>${o}</td>`)}</tr>
${n}
</tbody>
</table>
</div>`}function sa(e){return r`
<td data-verdict=${e}><span role="img" aria-label=${e}>${ta[e]}</span></td>`}function To(e,t){var d;let s=(d=e.admission.visitor)==null?void 0:d.card,n=`told-of-results:${s}`,o=`${e.code} ${t.number}`;if(!s||(m.recall(n)??o)!==o)return c;m.remember(n,o);let i=()=>{m.remember(n,"answered"),e.app.redraw()},a=()=>{i(),$s(e)},l=!Xe(s);return r`
<div class="notice stack" role="note">
<p>
The results are kept under <a href="/my/matches" target="_blank">Your matches</a>.
${l?"Save your card: it brings them back on any device.":c}
</p>
<div class="tools">
${l?r`<button @click=${a}>Save my card</button>`:c}
<button @click=${i}>${l?"Later":"OK"}</button>
</div>
</div>`}var na=3;function Co(e,t){var $;let{question:s,round:n}=t,{hint:o}=e.draft,i=ve(t),a=n!=null&&n.over?"":n==null?void 0:n.tally,l=r`<p ?data-my-turn=${s.kind==="guess"}>${s.status}</p>`,d=s.kind==="guess"&&(($=x(t))==null?void 0:$.rows.length)===0,u=H(n)?s.kind==="code":d,h=t.teams.length>0&&t.teams.length<=na,p=H(n)||h,g=i&&(n==null?void 0:n.over)&&(t.settings.local||p&&!t.podium);return r`
<div class="dock" ?data-composing=${e.isComposing}>
${t.facts&&!t.presentation?we(t.rules,t.facts):c}
${i?Gn(t):c}
${g?ra(t):c}
${n&&i&&t.leaving?To(e,n):c}
${n!=null&&n.proposals.length?jn(e,t,n):c}
<div class="messages" role="status">
${n===null||n.over?oa(t):c}
${t.settings.local?ia(t):c}
${t.paused?r`<p class="paused">${t.paused}</p>`:c}
${n===null&&t.door.closed?r`<p class="muted">${t.door.closed}</p>`:c}
${n!=null&&n.just_solved?r`<p class="good">${n.just_solved}</p>`:c}
${a?r`<p class="muted" aria-live="off">${a}</p>`:c}
${s.kind==="code"?aa(e,s.label):c}
${s.status&&!t.paused?l:c}
${u?t.briefing.map(f=>r`<p class="muted">${f}</p>`):c}
${t.codes_left?r`<p class="muted">${t.codes_left}</p>`:c}
${o?r`<p class="notice hint">${_(t.rules,o.text)}</p>`:c}
${la(e,t)}
</div>
${co(e,t)}
</div>`}function oa({teams:e}){let t=e.find(({is_mine:s})=>s);return t?r`<p class="my-team">Your team: ${S(t)}</p>`:c}function ia({players:e}){let t=es(e.filter(s=>s.extras));return t?r`<p class="muted">${t}</p>`:c}function ra({standings:e,standings_caption:t}){return r`
<p class="score" role="group" aria-label="Score">
${e.map(({text:s})=>r`<bdi>${s}</bdi> `)}
<small class="help">${t}</small>
</p>`}function ve(e){return e.round_result.length>0&&e.presentation===null}function aa({secretShown:e},t){return r`
<p class="strong">${t}</p>
<p class="muted">Choose its pegs. ${e?"Let nobody peek!":"Tap Show to see them."}</p>`}function la({notice:e},{rules:t}){return e?r`<p class="notice ${e.tone}">${_(t,e.text)}</p>`:c}var ca=new Map([["ArrowLeft","previous"],["ArrowRight","next"],["PageUp","previous"],["PageDown","next"]]);function Oo(e,t){let s=document.querySelector("dialog[open]")!==null;if(e.view===null||s||!On(t))return;let n=ue(e.view).find(({action:o})=>o.word===ca.get(t.key));n?(pe(e,n),ns(t)):En(e,e.view.rules,t)}function Eo(e){let{title:t,progress:s,rules:n,facts:o}=e;return r`
<section class="presentation" aria-labelledby="presentation-title" .style=${z(n)}>
<h2 id="presentation-title"><bdi>${t}</bdi> <span class="muted">${s}</span></h2>
<div class="board" data-measured ?data-wide=${n.pegs>D}
?data-by-place=${n.by_place}>
${da(e)}
<ol class="rows" tabindex="0" aria-label="Guesses">${ua(e)}</ol>
</div>
<div class="commentary" tabindex="0" role="group" aria-label="Remarks">
${ha(e)}
${o?we(n,o):c}
</div>
</section>`}function da({rules:e,secret:t}){return r`
<div class="secret" role="group" aria-label="The code"
data-state=${t?"revealed":"hidden"}>
${y(e,t?[...t]:Array(e.pegs).fill(M))}
</div>`}function ua({rules:e,rows:t,steps:s,cited_rows:n}){let o=t.map((i,a)=>vt(e,i,a+1,{isCited:n.includes(a+1),isDiscussed:a===t.length-1}));for(;o.length<s;)o.push(_t(e,o.length+1));return o}function ha({rules:e,remarks:t}){let s=t.map(({text:n,tone:o})=>r`<p class=${o}>${_(e,n)}</p>`);return r`<div class="remarks">${s}</div>`}var pa=3,ma=2;function Ro(e,t){let s=t.boards.filter(l=>!l.is_mine&&l.seat!==t.featured);if(s.length===0)return c;let n=l=>{var d,u;return((u=(d=v(l.rows))==null?void 0:d.clue)==null?void 0:u.exact)??0},o=s.sort((l,d)=>n(d)-n(l)||kt(l)-kt(d)).slice(0,s[0].color?ma:pa),i=e.top_only?0:s.length-o.length+t.boards_left_out,a=o.map(l=>r`
<span class="rival" ?data-solved=${l.solved}>
${S(l)}
<span class="muted">
${e.solo?l.status.text:kt(l)}
</span>
${ht(e.rules,l)}
</span>`);return r`
<div class="rival-strip" aria-hidden=${!e.solo}>
${a}${i>0?r`<span class="muted">+${i}</span>`:c}
</div>`}function vs(e,t,s,n){let o=()=>e.show(null);return r`
<dialog id=${t} aria-labelledby="${t}-title" @cancel=${o} @click=${a=>{a.target===a.currentTarget&&o()}}>
<div class="sheet-head">
<h2 id="${t}-title">${s}</h2>
<button @click=${o}>Close</button>
</div>
<div class="news"></div>
<div class="sheet-body">${n}</div>
</dialog>`}function _s(e,t){let s=document.getElementById(e);t&&!s.open?Mt(s):!t&&s.open&&s.close()}function No(e,t){var n;let s=r`<button @click=${()=>ce(e)}>Show the QR code</button>`;return r`
<section class="waiting" tabindex="0" aria-label="Waiting room">
<div class="card welcome" ?data-with-qr=${(n=e.invitation)==null?void 0:n.qr.length}>
<div>
<p class="muted">Room code</p>
<p class="room-code">${t.room}</p>
</div>
${e.invitation?cs(e.invitation):s}
${e.invitation&&le({url:e.invitation.address})}
</div>
<div class="card">
<h2>Players <small class="help">${t.head_count}</small></h2>
${ge(e,t)}
</div>
<div class="card">
<p>${t.rules.introduction}</p>
${t.briefing.map(o=>r`<p>${o}</p>`)}
${Lt(t.rules)}
<button @click=${()=>gs(e)}>How to play</button>
</div>
</section>`}var fa=7,ga=3,_e=matchMedia("(min-width: 52rem) and (min-height: 30.01rem)"),ks=matchMedia("(min-height: 46rem)"),$a=3;function Mo(e,t){let s=new re(e,t,{isBigScreen:!1}),n=new J;n.add(window,"keydown",p=>Oo(s,p));let o=()=>yo(document.querySelector("#app .board > .rows"));n.add(window,"resize",o),n.add(_e,"change",()=>e.redraw()),n.add(ks,"change",()=>e.redraw());let i=Ot(o),a=Ot(bo),l=Ot(()=>{var p;return(p=document.querySelector(".commentary"))==null?void 0:p.scrollTo({top:0})}),d=Wn(s),u=Ot(p=>e.announce(p)),h=Ot(()=>Vn(s));return{draw:()=>s.view?ya(s,s.view):wn(s.admission),settle(){let{view:p,draft:g,notice:$,panelShown:f}=s;if(p===null){u("");return}p.leaving&&ct(),_s("menu",s.sheet===st),_s("sheet",s.sheet!==null&&s.sheet!==st),d();let A=x(p),Et=document.querySelectorAll(".announcements p, .dock p, .dock > *").length,Rt=[p.presentation,p.focus,p.question,g,$,f];i(JSON.stringify([A==null?void 0:A.rows.length,Et,Rt])),l(JSON.stringify(p.presentation)),a(JSON.stringify([p.chat,f])),u(mo(p)),p.is_owner&&p.round===null&&!p.cover&&h(p.room)},close(){n.removeAll(),s.close()}}}function ya(e,t){var p,g;let s=t.solo||t.settings.local,n=!s&&(e.panelShown||_e.matches),{round:o,presentation:i}=t,{hint:a}=e.draft,l=x(t),d=!i&&!l&&((o==null?void 0:o.boards.length)??0)>=fa,u=l!=null&&l.code?t.question.kind==="code":(l==null?void 0:l.color)&&l.rows.length===0,h=ve(t)||u||a||((l==null?void 0:l.rows.length)??0)>=ga;return r`
<div class="room" ?data-crowd=${d} ?data-solo=${s} ?data-panel-shown=${e.panelShown}
?data-presenting=${i} .style=${z(t.rules)} @mousedown=${Rn}
?data-asks-first=${t.leaving} @cancel=${()=>ys(e,t)}>
${po(e,t)}
<main ?data-covering=${e.panelShown&&!_e.matches}
@cancel=${()=>e.togglePanel()}>
<div class="play" ?data-needs-height=${h}
?data-lit-rows=${a==null?void 0:a.highlights.length} ?data-facts=${t.facts&&!i}
?data-podium=${t.podium&&ve(t)}>
${t.cover?Ao(e,t):[ba(e,t),Co(e,t)]}
</div>
${n?$o(e,t):c}
</main>
${vs(e,"menu",st.title,ho(e,t))}
${vs(e,"sheet",((p=e.sheet)==null?void 0:p.title)??"",(g=e.sheet)==null?void 0:g.draw())}
</div>`}function ba(e,t){let{round:s,presentation:n}=t;if(s===null)return No(e,t);if(n)return Eo(n);let o=x(t);return o===void 0?fo(e,t,s):r`
${wa(e,t,s,o)}
${Qn(e,t,s,o)}
${Lt(t.rules)}`}function wa(e,t,s,n){if(s.code.state==="typing")return c;let o=r`
<h2 class="board-title">
${n.color?S(n):r`<bdi>${s.featured_title}</bdi>`}
${wt(n.status,e.now)}
${n.is_mine?c:tt(ee(t,n))}
</h2>`;if(!n.is_mine)return o;if(n.code&&(ks.matches||t.rules.pegs<=D)){let i=ks.matches?$a:1;return _e.matches?c:fe(e,t,i)}return r`${Ro(t,s)}${n.color&&!s.over?o:c}`}function Ot(e){let t="";return s=>{s!==t&&(t=s,e(s))}}var va={activity:()=>import("./sheet-ZOJ5CMUE.js"),"big-screen":()=>import("./screen-HQWCJNN6.js"),results:()=>import("./screen-X7Y5O3XM.js")},_a=/^#card=/i,Po=document.getElementById("app"),ka=document.getElementById("announcer"),Io=class{shownPath=location.pathname;activity=null;#t=null;#e=location.pathname;#s=new Map;#n;constructor(t){this.#n=t}part(t){let s=this.#s.get(t)??this.#n(t,va[t]());return this.#s.set(t,s),s}async route(){var n,o;let t=location.pathname;this.shownPath=t,(n=this.activity)==null||n.close(),(o=this.#t)==null||o.close(),this.#t=null,w(null,Po),this.announce(""),_a.test(location.hash)&&await Sa();let s=await xa(this,t);t===location.pathname&&this.#t===null&&(this.#t=s(),this.redraw())}go(t){history.pushState(null,"",t),this.route()}async play(t,s){let n=this.#t,{ActivitySheet:o}=await this.part("activity");return n!==this.#t||this.activity?!1:(this.activity=new o(t,s),this.redraw(),await this.activity.closed,this.activity=null,n===this.#t)}redraw(){var t,s,n;this.#t&&(w(this.#t.draw(),Po),Ts(),(s=(t=this.#t).settle)==null||s.call(t),(n=this.activity)==null||n.redraw())}announce(t){w(t,ka)}async reloadIfStale(){try{let t=await fetch(this.#e,{cache:"force-cache"}),s=await fetch("/",{method:"HEAD",cache:"no-store"}),n=t.ok&&t.headers.get("ETag")!==s.headers.get("ETag");s.ok&&n&&location.reload()}catch{}}};function Sa(){let e=location.href;return history.replaceState(null,"",location.pathname+location.search),B("take",{link:e})}async function xa(e,t){let[s,n,o]=t.split("/").filter(a=>a!==""),i=s==="my"&&n!==void 0;if(document.documentElement.classList.toggle("showing-results",i),s===void 0)return()=>xo(e);if(i){let{openResults:a}=await e.part("results");return()=>a(e,n,o)}if((n==null?void 0:n.toLowerCase())==="watch"){let{openBigScreen:a}=await e.part("big-screen");return()=>a(e,s.toUpperCase())}return()=>Mo(e,s.toUpperCase())}export{Ts as a,r as b,Ta as c,c as d,Ea as e,R as f,T as g,$t as h,J as i,O as j,Kt as k,pn as l,Xt as m,B as n,ht as o,Lt as p,Qs as q,y as r,Zs as s,z as t,Bt as u,ft as v,za as w,wn as x,S as y,Ei as z,ee as A,es as B,tt as C,_n as D,kn as E,Sn as F,D as G,vt as H,xn as I,_t as J,An as K,kt as L,ne as M,H as N,Tn as O,On as P,En as Q,Rn as R,xt as S,Hn as T,Fn as U,re as V,we as W,Jn as X,Xn as Y,zn as Z,Yi as _,Ki as $,jn as aa,Kn as ba,cs as ca,xr as da,mo as ea,Pr as fa,Ir as ga,da as ha,ua as ia,ha as ja,yo as ka,_a as la,Io as ma};
/*! Bundled license information:

lit-html/lit-html.js:
(**
* @license
* Copyright 2017 Google LLC
* SPDX-License-Identifier: BSD-3-Clause
*)
*/
