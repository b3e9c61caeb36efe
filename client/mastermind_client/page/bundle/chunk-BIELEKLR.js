function xs(){let e=[...document.querySelectorAll("[data-measured]")],t=e.map(s=>s.getBoundingClientRect());e.forEach((s,n)=>{s.style.setProperty("--box-width",`${Math.floor(t[n].width)}px`),s.dataset.measured==="both ways"&&s.style.setProperty("--box-height",`${Math.floor(t[n].height)}px`)})}var Ee=globalThis,As=e=>e,Et=Ee.trustedTypes,Ts=Et?Et.createPolicy("lit-html",{createHTML:e=>e}):void 0,Ms="$lit$",E=`lit$${Math.random().toFixed(9).slice(2)}$`,Is="?"+E,Ho=`<${Is}>`,U=document,nt=()=>U.createComment(""),ot=e=>e===null||typeof e!="object"&&typeof e!="function",Re=Array.isArray,Do=e=>Re(e)||typeof(e==null?void 0:e[Symbol.iterator])=="function",Se=`[ 	
\f\r]`,st=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,Os=/-->/g,Cs=/>/g,q=RegExp(`>|${Se}(?:([^\\s"'>=/]+)(${Se}*=${Se}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),Es=/'/g,Rs=/"/g,Ps=/^(?:script|style|textarea|title)$/i,Ne=e=>(t,...s)=>({_$litType$:e,strings:t,values:s}),r=Ne(1),Aa=Ne(2),Ta=Ne(3),it=Symbol.for("lit-noChange"),l=Symbol.for("lit-nothing"),Ns=new WeakMap,W=U.createTreeWalker(U,129);function Ls(e,t){if(!Re(e)||!e.hasOwnProperty("raw"))throw Error("invalid template strings array");return Ts!==void 0?Ts.createHTML(t):t}var Fo=(e,t)=>{let s=e.length-1,n=[],o,i=t===2?"<svg>":t===3?"<math>":"",a=st;for(let c=0;c<s;c++){let d=e[c],u,h,p=-1,g=0;for(;g<d.length&&(a.lastIndex=g,h=a.exec(d),h!==null);)g=a.lastIndex,a===st?h[1]==="!--"?a=Os:h[1]!==void 0?a=Cs:h[2]!==void 0?(Ps.test(h[2])&&(o=RegExp("</"+h[2],"g")),a=q):h[3]!==void 0&&(a=q):a===q?h[0]===">"?(a=o??st,p=-1):h[1]===void 0?p=-2:(p=a.lastIndex-h[2].length,u=h[1],a=h[3]===void 0?q:h[3]==='"'?Rs:Es):a===Rs||a===Es?a=q:a===Os||a===Cs?a=st:(a=q,o=void 0);let $=a===q&&e[c+1].startsWith("/>")?" ":"";i+=a===st?d+Ho:p>=0?(n.push(u),d.slice(0,p)+Ms+d.slice(p)+E+$):d+E+(p===-2?c:$)}return[Ls(e,i+(e[s]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),n]},rt=class e{constructor({strings:t,_$litType$:s},n){let o;this.parts=[];let i=0,a=0,c=t.length-1,d=this.parts,[u,h]=Fo(t,s);if(this.el=e.createElement(u,n),W.currentNode=this.el.content,s===2||s===3){let p=this.el.content.firstChild;p.replaceWith(...p.childNodes)}for(;(o=W.nextNode())!==null&&d.length<c;){if(o.nodeType===1){if(o.hasAttributes())for(let p of o.getAttributeNames())if(p.endsWith(Ms)){let g=h[a++],$=o.getAttribute(p).split(E),f=/([.?@])?(.*)/.exec(g);d.push({type:1,index:i,name:f[2],strings:$,ctor:f[1]==="."?Ae:f[1]==="?"?Te:f[1]==="@"?Oe:K}),o.removeAttribute(p)}else p.startsWith(E)&&(d.push({type:6,index:i}),o.removeAttribute(p));if(Ps.test(o.tagName)){let p=o.textContent.split(E),g=p.length-1;if(g>0){o.textContent=Et?Et.emptyScript:"";for(let $=0;$<g;$++)o.append(p[$],nt()),W.nextNode(),d.push({type:2,index:++i});o.append(p[g],nt())}}}else if(o.nodeType===8)if(o.data===Is)d.push({type:2,index:i});else{let p=-1;for(;(p=o.data.indexOf(E,p+1))!==-1;)d.push({type:7,index:i}),p+=E.length-1}i++}}static createElement(t,s){let n=U.createElement("template");return n.innerHTML=t,n}};function Y(e,t,s=e,n){var a,c;if(t===it)return t;let o=n!==void 0?(a=s._$Co)==null?void 0:a[n]:s._$Cl,i=ot(t)?void 0:t._$litDirective$;return(o==null?void 0:o.constructor)!==i&&((c=o==null?void 0:o._$AO)==null||c.call(o,!1),i===void 0?o=void 0:(o=new i(e),o._$AT(e,s,n)),n!==void 0?(s._$Co??=[])[n]=o:s._$Cl=o),o!==void 0&&(t=Y(e,o._$AS(e,t.values),o,n)),t}var xe=class{constructor(t,s){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=s}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:s},parts:n}=this._$AD,o=((t==null?void 0:t.creationScope)??U).importNode(s,!0);W.currentNode=o;let i=W.nextNode(),a=0,c=0,d=n[0];for(;d!==void 0;){if(a===d.index){let u;d.type===2?u=new at(i,i.nextSibling,this,t):d.type===1?u=new d.ctor(i,d.name,d.strings,this,t):d.type===6&&(u=new Ce(i,this,t)),this._$AV.push(u),d=n[++c]}a!==(d==null?void 0:d.index)&&(i=W.nextNode(),a++)}return W.currentNode=U,o}p(t){let s=0;for(let n of this._$AV)n!==void 0&&(n.strings!==void 0?(n._$AI(t,n,s),s+=n.strings.length-2):n._$AI(t[s])),s++}},at=class e{get _$AU(){var t;return((t=this._$AM)==null?void 0:t._$AU)??this._$Cv}constructor(t,s,n,o){this.type=2,this._$AH=l,this._$AN=void 0,this._$AA=t,this._$AB=s,this._$AM=n,this.options=o,this._$Cv=(o==null?void 0:o.isConnected)??!0}get parentNode(){let t=this._$AA.parentNode,s=this._$AM;return s!==void 0&&(t==null?void 0:t.nodeType)===11&&(t=s.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,s=this){t=Y(this,t,s),ot(t)?t===l||t==null||t===""?(this._$AH!==l&&this._$AR(),this._$AH=l):t!==this._$AH&&t!==it&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):Do(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==l&&ot(this._$AH)?this._$AA.nextSibling.data=t:this.T(U.createTextNode(t)),this._$AH=t}$(t){var i;let{values:s,_$litType$:n}=t,o=typeof n=="number"?this._$AC(t):(n.el===void 0&&(n.el=rt.createElement(Ls(n.h,n.h[0]),this.options)),n);if(((i=this._$AH)==null?void 0:i._$AD)===o)this._$AH.p(s);else{let a=new xe(o,this),c=a.u(this.options);a.p(s),this.T(c),this._$AH=a}}_$AC(t){let s=Ns.get(t.strings);return s===void 0&&Ns.set(t.strings,s=new rt(t)),s}k(t){Re(this._$AH)||(this._$AH=[],this._$AR());let s=this._$AH,n,o=0;for(let i of t)o===s.length?s.push(n=new e(this.O(nt()),this.O(nt()),this,this.options)):n=s[o],n._$AI(i),o++;o<s.length&&(this._$AR(n&&n._$AB.nextSibling,o),s.length=o)}_$AR(t=this._$AA.nextSibling,s){var n;for((n=this._$AP)==null?void 0:n.call(this,!1,!0,s);t!==this._$AB;){let o=As(t).nextSibling;As(t).remove(),t=o}}setConnected(t){var s;this._$AM===void 0&&(this._$Cv=t,(s=this._$AP)==null||s.call(this,t))}},K=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,s,n,o,i){this.type=1,this._$AH=l,this._$AN=void 0,this.element=t,this.name=s,this._$AM=o,this.options=i,n.length>2||n[0]!==""||n[1]!==""?(this._$AH=Array(n.length-1).fill(new String),this.strings=n):this._$AH=l}_$AI(t,s=this,n,o){let i=this.strings,a=!1;if(i===void 0)t=Y(this,t,s,0),a=!ot(t)||t!==this._$AH&&t!==it,a&&(this._$AH=t);else{let c=t,d,u;for(t=i[0],d=0;d<i.length-1;d++)u=Y(this,c[n+d],s,d),u===it&&(u=this._$AH[d]),a||=!ot(u)||u!==this._$AH[d],u===l?t=l:t!==l&&(t+=(u??"")+i[d+1]),this._$AH[d]=u}a&&!o&&this.j(t)}j(t){t===l?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},Ae=class extends K{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===l?void 0:t}},Te=class extends K{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==l)}},Oe=class extends K{constructor(t,s,n,o,i){super(t,s,n,o,i),this.type=5}_$AI(t,s=this){if((t=Y(this,t,s,0)??l)===it)return;let n=this._$AH,o=t===l&&n!==l||t.capture!==n.capture||t.once!==n.once||t.passive!==n.passive,i=t!==l&&(n===l||o);o&&this.element.removeEventListener(this.name,this,n),i&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){var s;typeof this._$AH=="function"?this._$AH.call(((s=this.options)==null?void 0:s.host)??this.element,t):this._$AH.handleEvent(t)}},Ce=class{constructor(t,s,n){this.element=t,this.type=6,this._$AN=void 0,this._$AM=s,this.options=n}get _$AU(){return this._$AM._$AU}_$AI(t){Y(this,t)}};var ke=Ee.litHtmlPolyfillSupport;ke==null||ke(rt,at),(Ee.litHtmlVersions??=[]).push("3.3.3");var Bs=(e,t,s)=>{let n=(s==null?void 0:s.renderBefore)??t,o=n._$litPart$;if(o===void 0){let i=(s==null?void 0:s.renderBefore)??null;n._$litPart$=o=new at(t.insertBefore(nt(),i),i,void 0,s??{})}return o._$AI(e),o};var Me="sheet";function ct(){history.state!==Me&&history.pushState(Me,"")}function Rt(e){ct(),e.showModal()}function Ca(e){let t=document.querySelectorAll("dialog[open], [data-covering]");t.length===0&&(t=document.querySelectorAll("[data-asks-first]"));for(let s of t)s.dispatchEvent(new Event("cancel")),s instanceof HTMLDialogElement&&s.close();return location.pathname!==e?!0:(t.length===0&&history.state!==Me&&history.back(),!1)}var Nt="[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC\u{10800}-\u{10FFF}\u{1E800}-\u{1EFFF}]",Hs=new RegExp(Nt,"u"),qo=`${Nt}+(?:[ \u200C\u200D]${Nt}+)*`,Wo="\u2068$&\u2069",Uo=["view","page","remark","error","kept_list","kept_match","league"],Ie=new Set,Go=/^(\w*name|speaker|owner|members|room)$/,Ds=new Set;function Fs(e){let t=JSON.parse(e);if(Us(t),Hs.test(e)&&Uo.includes(t.type)){let s=[...Ie].filter(n=>Hs.test(n)).sort((n,o)=>o.length-n.length).map(n=>`${jo(n)}(?! ?${Nt})`);Gs(t,new RegExp([...s,qo].join("|"),"gu"))}return t}function qs(e){return Ie.has(e.replace(/[\u2068\u2069]/g,""))}function Ws(e){return Ds.has(e)}function Us(e){var t;for(let[s,n]of Object.entries(e))Go.test(s)&&((t=String(n).match(/[A-Z_]{2,}/g))==null||t.forEach(o=>Ds.add(o))),js(e,s)&&typeof n=="string"?Ie.add(n):n&&typeof n=="object"&&Us(n)}function Gs(e,t){for(let[s,n]of Object.entries(e)){let o=s==="command"||s==="then",i=s==="text"&&"speaker"in e;o||i||js(e,s)||(typeof n=="string"?e[s]=n.replace(t,Wo):n&&typeof n=="object"&&Gs(n,t))}}function js(e,t){return t==="name"&&"seat"in e}function jo(e){return e.replace(/[$()*+.?[\\\]^{|}]/g,"\\$&")}var Ys=".peg, .name, .winners, h1 > strong, .logo, .code, .room-code, .address, .time, .clock",Mt=new WeakSet,Pe=new WeakMap,lt=new MutationObserver(Ks);function w(e,t){lt.observe(t,{subtree:!0,childList:!0,characterData:!0}),Ks(lt.takeRecords()),Bs(e,t);let s=lt.takeRecords().map(({target:n})=>n instanceof Text?n.parentNode:n);new Set(s).forEach(Vs),lt.takeRecords(),Yo(t)}function Yo(e){for(let t of e.querySelectorAll(Ys))t.hasAttribute("translate")||t.setAttribute("translate","no");for(let t of e.querySelectorAll("bdi")){let s=!t.matches(Ys)&&!qs(t.textContent??"");t.translate!==s&&(t.translate=s)}}function Ks(e){let t=new Map;for(let{target:s,previousSibling:n,addedNodes:o,removedNodes:i}of e.reverse())if(s instanceof Element&&!s.closest("font")){let a=t.get(s)??[...s.childNodes],c=n?a.indexOf(n)+1:0;a.splice(c,o.length,...i),t.set(s,a)}t.forEach((s,n)=>Ko(n,s)),lt.takeRecords()}function Ko(e,t){for(let n of e.childNodes)t.includes(n)||Mt.add(n);let s=e.firstChild;for(let n of t.filter(o=>!Mt.has(o)))n instanceof Text&&n.parentNode===null?(Pe.set(n,n.data||(Pe.get(n)??"")),n.data="",e.insertBefore(n,s)):n.parentNode===e&&(s=n.nextSibling);t.some(n=>Mt.has(n)&&n.parentNode!==e)&&Vs(e)}function Vs(e){for(let t of[...(e==null?void 0:e.childNodes)??[]])Mt.has(t)?t.remove():t instanceof Text&&t.data===""&&(t.data=Pe.get(t)??"")}var R=class{#t=document.createElement("dialog");#e="";constructor(t=""){let s=this.#t;s.className=t,this.closed=new Promise(n=>s.addEventListener("close",n)),s.addEventListener("close",()=>s.remove()),s.addEventListener("click",n=>{n.target===s&&this.close()}),document.body.append(s),Rt(s)}show(t,s){let n=r`
<div class="sheet-head">
<h2><bdi>${t}</bdi></h2>
<button @click=${()=>this.close()}>Close</button>
</div>
<div class="news"></div>
${s}`;this.#t.setAttribute("aria-label",t),w(n,this.#t),t!==this.#e&&(this.#e=t,(this.#t.querySelector("[autofocus]")??this.#t.querySelector("button")).focus())}close(){this.#t.close()}};var Vo=3;function T(e){if(e.failures===0)return l;let t=r`
<small>
Check that you are on the host's Wi-Fi, and that the host's address is the same.
If this is a sign-in window or a scanner app, open this page in your browser.
</small>`;return r`
<div class="link-trouble" role="alert">
<strong>Connection lost. Reconnecting…</strong>
${e.failures>=Vo?t:l}
</div>`}var V=class{#t=[];add(t,s,n,o){t.addEventListener(s,n,o),this.#t.push(()=>t.removeEventListener(s,n,o))}removeAll(){this.#t.splice(0).forEach(t=>t())}};function It(){let e=[..."RYBG"].map(t=>r`<span class="peg" data-symbol=${t}>${t}</span>`);return r`
<span class="logo">
<span class="pegs" aria-hidden="true">${e}</span>
Mastermind
</span>`}var He="button, a, label, summary, [data-clickable]",G=null,Xs=0,De=new Set,Pt=new Map,dt=!1,zs=0;function z(e){let t=Lt();e();for(let{control:s,meaning:n,box:o}of Lt()){let i=t.filter(c=>ut(c.box,o)),a=i.some(c=>c.meaning===n&&ut(c.box,Zo(o)));i.length>0&&!a&&!Bt(s)&&zo(s)}ht()}function zo(e){let t=()=>{Pt.delete(e),ht()};clearTimeout(Pt.get(e)),Pt.set(e,setTimeout(t,600))}function Xo(e){if(Jo(e)){tn(e);return}let t=Zs(e);(!Le(e)||t&&Bt(t))&&(dt=!1);let s=Le(e)&&t?t.getBoundingClientRect():Fe(e,16),n=Lt().filter(o=>ut(o.box,s)).filter(o=>o.control!==t||Bt(t)).map(o=>o.meaning);Be(),G={box:s,awake:n},Xs=setTimeout(Be,600),ht()}function Jo(e){if(e.target instanceof HTMLDialogElement)return G!==null&&ut(G.box,Fe(e,0));let t=Zs(e);return t!==null&&Qs(t)&&!(Le(e)&&Bt(t))}function Le(e){return e.detail===0}function Qo(e){e.key==="Enter"?e.repeat||dt?tn(e):(dt=!0,clearTimeout(zs),zs=setTimeout(()=>dt=!1,600)):e.key!==" "&&Js()}function Js(){dt=!1,Be()}function Be(){clearTimeout(Xs),G=null,De.clear(),ht()}function ht(){if(G)for(let{control:e,meaning:t,box:s}of Lt())ut(s,G.box)&&!G.awake.includes(t)&&De.add(e);for(let e of document.querySelectorAll(`${He}, [aria-disabled]`))Qs(e)||e.hasAttribute("data-unready")?e.setAttribute("aria-disabled","true"):e.removeAttribute("aria-disabled")}function Lt(){return[...(document.querySelector("dialog[open]")??document).querySelectorAll(He)].map(s=>{let{action:n,subject:o}=s.dataset,i=n||o?`${n} ${o}`:s;return{control:s,meaning:i,box:s.getBoundingClientRect()}})}function Qs(e){return De.has(e)||Pt.has(e)}function Bt(e){return e.matches("[data-harmless], label")}function Zs({target:e}){return e instanceof Element?e.closest(He):null}function tn(e){e.preventDefault(),e.stopImmediatePropagation()}function Fe({x:e,y:t},s){return{left:e-s,top:t-s,right:e+s,bottom:t+s}}function Zo({left:e,top:t,right:s,bottom:n}){return Fe({x:(e+s)/2,y:(t+n)/2},0)}function ut(e,t){return e.left<t.right&&t.left<e.right&&e.top<t.bottom&&t.top<e.bottom}function Ga(){addEventListener("click",Xo,{capture:!0}),addEventListener("keydown",Qo,{capture:!0}),addEventListener("input",Js,{capture:!0}),new MutationObserver(ht).observe(document.body,{subtree:!0,childList:!0,attributeFilter:["open","data-action","data-subject","data-unready"]})}function v(e){return e[e.length-1]}function N(e,t,s=[]){let n=(t==null?void 0:t.exact)??0,o=(t==null?void 0:t.partial)??0;if(e.by_place&&t)return r`
<span class="keys counted" aria-hidden="true">
${n}<span class="key exact"></span>${o}<span class="key partial"></span>
</span>`;let i=Array(e.pegs).fill("hole");return i.fill("exact",0,n).fill("partial",n,n+o),r`
<span class="keys" aria-hidden="true">
${i.map((a,c)=>r`<span class="key ${a}" ?data-lit=${s.includes(c+1)}></span>`)}
</span>`}function mt(e,t){let s=v(t.rows);return s===void 0?l:r`${N(e,s.clue)}<span class="unseen">${X(s)}</span>`}function X(e){return e.clue===null?"out of time":e.clue.spoken||e.clue.text}function en(e){var o,i;let n=((((o=e.clue)==null?void 0:o.text)??X(e)).match(/[^,]+,?/g)??[]).map(a=>r`<span class="phrase">${a.trim()}</span> `);return(i=e.clue)!=null&&i.spoken?r`
<span aria-hidden="true">${n}</span>
<span class="unseen">${e.clue.spoken}</span>`:n}function Ht(e){if(e.by_place)return r`
<p class="legend">
${pt("mark exact","Tick:",e.exact_meaning)}
${pt("mark partial","Arrows:",e.partial_meaning)}
${pt("mark miss","Dash:",e.miss_meaning)}
</p>`;let t=r`<span><strong>${e.miss_mark}:</strong>${e.miss_meaning}</span>`;return r`
<p class="legend">
${pt("key exact","Black:",e.exact_meaning)}
${pt("key partial","White:",e.partial_meaning)}
${e.miss_mark?t:l}
</p>`}function pt(e,t,s){return r`<span><span class=${e} role="img" aria-label=${t}></span>${s}</span>`}function sn(e){return e.by_place?{...e,by_place:!1,miss_mark:""}:e}var M="?",I="",ti=new Map([["x","exact"],["o","partial"],["-","miss"]]);function b(e,t,{held:s=!1,mark:n="",isLit:o,isMarkLit:i,onClick:a}={}){let c=/[A-Z]/.test(t)&&O(e,t)===t,d=ti.get(n),u=d?r`<span class="mark ${d}" ?data-lit=${i}></span>`:l;return r`<span class="peg" data-symbol=${t} ?data-letter=${c} ?data-held=${s}
?data-lit=${o} ?data-clickable=${a} @click=${a}>${t}${u}</span>`}function O(e,t){var s;return t===I?e.symbols.some(({name:n})=>n==="empty")?"open":"empty":t===M?"hidden":((s=e.symbols.find(n=>n.symbol===t))==null?void 0:s.name)||t}function y(e,t,s=n=>b(e,n)){return r`<span class="pegs" role="img" aria-label=${qe(e,t)}>${t.map(s)}</span>`}function qe(e,t){return t.map(s=>O(e,s)).join(", ")}function nn(e,t){return t.state==="revealed"&&t.pegs?[...t.pegs]:Array(e.pegs).fill(t.state==="hidden"?M:I)}function J(e){return`--pegs: ${e.pegs}; --key-columns: ${Math.ceil(e.pegs/2)}`}var We="mastermind:",Dt=class{#t=new Map;#e;constructor(t){this.#e=t}remember(t,s){try{this.#e().setItem(We+t,JSON.stringify(s)),this.#t.delete(t)}catch{this.#t.set(t,s)}}recall(t){if(this.#t.has(t))return this.#t.get(t);try{return JSON.parse(this.#e().getItem(We+t)??"null")}catch{return null}}forgetAll(){this.#t.clear();try{let t=this.#e();for(let s of Object.keys(t).filter(n=>n.startsWith(We)))t.removeItem(s)}catch{}}},m=new Dt(()=>localStorage),ft=new Dt(()=>sessionStorage);var Ue="wrong_server_password",ei=[Ue,"server_password_required","too_many_attempts","link_lost","too_long"],P=null;async function je(e,t){let s=await e.request(t);if((s==null?void 0:s.code)!=="server_password_required")return s;let n=`password:${e.server}`,o=async c=>{let d=await e.request({...t,server_password:c});return(d==null?void 0:d.code)===Ue?m.remember(n,null):Ge(d)||m.remember(n,c),d},i=m.recall(n),a=i?await o(i):s;return a===s||(a==null?void 0:a.code)===Ue?si(s,o):a}function Ge(e){return ei.includes((e==null?void 0:e.code)??"")}function si(e,t){return new Promise(s=>{P===null&&ni(e),P={send:t,settle:s}})}async function ni(e){let t=new R,s=Promise.resolve(e),n=!1;async function o(c){if(c.preventDefault(),n||P===null)return;let d=c.target.querySelector("input");n=!0,i(""),s=P.send(d.value);let u=await s;n=!1,u&&Ge(u)?(i(u.message),d.focus(),d.select()):t.close()}function i(c){let d=r`
<form class="sheet-body" @submit=${o}>
<p>${e.message}</p>
<label class="field">Server's password
<input type="password" required autofocus autocomplete="current-password" enterkeyhint="go">
</label>
${c?r`<p class="bad" role="alert">${c}</p>`:l}
<button class="primary">Continue</button>
<p class="muted">This browser will remember it. Your guests do not need it.</p>
</form>`;t.show("A password is needed",d)}i(""),await t.closed;let a=await s;P==null||P.settle(Ge(a)?e:a),P=null}function gt(){return m.recall("cards")??{}}function j(e){return gt()[e]}function on(e){return Object.keys(gt()).some(t=>t!==e)}function Ft({server:e="",card:t}){m.remember("cards",{[e]:t,...gt()})}function Ye(e){let{[e]:t,...s}=gt();t&&(m.remember("refused-cards",[...qt(),t]),m.remember("cards",s))}function qt(){return m.recall("refused-cards")??[]}async function rn(e,t){let s=j(e.server),n=await je(e,{...t,card:s});return(n==null?void 0:n.code)!=="bad_card"?n:(Ye(e.server),je(e,t))}function Ke(){m.forgetAll(),ft.forgetAll()}function an(e,t){let s=gt(),n=qt();s[e]&&Ke(),m.remember("cards",{...s,[e]:t}),m.remember("refused-cards",n)}function $t(e){return[m.recall(`pass:${e}`)??[]].flat()}function Wt(e,t){let s=$t(e),n=s.find(({card:i})=>i===t.card),o=s.filter(i=>i.card&&i!==n);m.remember(`pass:${e}`,[...o,{...n,...t}])}function cn(e,t){let s=$t(e).filter(n=>n.card!==t);m.remember(`pass:${e}`,s)}function ln(e){return ft.recall(`visit:${e}`)??{}}function Q(e,t){ft.remember(`visit:${e}`,t)}function Ut({room:e,token:t,card:s,server:n}){Ft({server:n,card:s}),Wt(e,{token:t,card:s,server:n}),Q(e,{card:s,seated:!0}),m.remember("last-room",e)}function Gt(){let e=m.recall("last-room");return $t(e).some(({token:t})=>t)?String(e):null}var jt=["view"],Ve=100,dn=[250,500,1e3,2e3,3e3],oi=5e3,ii=1e3,ri=4e3,ai=4e3,ci=4096,li={code:"too_long",message:"That is too long to send. Shorten it."},di=1012,ui=new Map([[4001,"replaced"],[4002,"removed"],[4003,"room_closed"]]),C={code:"link_lost",message:"There is no connection to the server. Try again in a moment."},L=class{failures=0;server="";onActivity=()=>{};#t=null;#e=new Map;#s=0;#n=null;#o=0;#r=new V;#a;constructor(t){this.#a=t}start(){this.stop();let t=()=>{document.visibilityState==="visible"&&this.#d()};this.#r.add(document,"visibilitychange",t),this.#r.add(window,"online",t),this.#r.add(window,"pagehide",()=>this.#$()),this.#r.add(window,"pageshow",s=>{s.persisted&&this.#l(Ve)}),this.#l(Ve)}stop(){this.#r.removeAll(),this.#$()}get isOpen(){var t;return this.#n!==null&&((t=this.#t)==null?void 0:t.readyState)===WebSocket.OPEN}async hello(t){let s=await this.request({type:"hello",...t});return s?{refusal:s}:{...this.#n}}request(t){return this.isOpen?this.#i(t):Promise.resolve(C)}#i(t){var o;let s=++this.#s,n=JSON.stringify({...t,id:s});return new Blob([n]).size>ci?Promise.resolve(li):((o=this.#t)==null||o.send(n),new Promise(i=>this.#e.set(s,i)))}#l(t){this.#$(),this.#y(t,()=>this.#c())}#d(){let t=this.#b();setTimeout(()=>t==null?void 0:t.close(),ii),this.#l(Ve)}#c(){let t=location.protocol==="https:"?"wss":"ws",s=new WebSocket(`${t}://${location.host}/v1`);s.onopen=()=>this.#u(s),s.onmessage=n=>this.#f(Fs(n.data)),s.onclose=n=>this.#g(n.code),this.#t=s,this.#y(oi,()=>this.#h())}async#u(t){this.#m();let s=await this.#i({type:"hello"});t===this.#t&&(s?this.#h():this.#a.opened())}#f(t){this.failures=0,this.#m(),t.type==="done"?this.#p(t.id,null):t.type==="error"&&typeof t.id=="number"?this.#p(t.id,t):t.type==="server"?(this.#n=t,this.server=t.server):t.type==="activity"?this.onActivity(t):t.type!=="pong"&&this.#a.received(t)}#p(t,s){var n;(n=this.#e.get(t))==null||n(s),this.#e.delete(t)}#m(){this.#y(ri,()=>{var t;(t=this.#t)==null||t.send(JSON.stringify({type:"ping"})),this.#y(ai,()=>this.#h())})}#g(t){var n,o;let s=ui.get(t);s?(this.stop(),(o=(n=this.#a).dismissed)==null||o.call(n,s)):t===di?this.#l(0):this.#h()}#h(){let t=dn[Math.min(this.failures,dn.length-1)];this.failures+=1,this.#l(t*(.5+Math.random()/2)),this.#a.failed()}#$(){var t;(t=this.#b())==null||t.close()}#b(){let t=this.#t;this.#t=null,this.#n=null,clearTimeout(this.#o),t&&(t.onopen=null,t.onmessage=null,t.onclose=null);for(let s of this.#e.keys())this.#p(s,C);return t}#y(t,s){clearTimeout(this.#o),this.#o=setTimeout(s,t)}};var Yt=class{server=null;#t=[];#e;#s=()=>{};constructor({opened:t,failed:s}){let n=()=>{};this.#e=new Promise(o=>n=()=>o(null)),this.connection=new L({opened:()=>{this.server=this.connection.server,n(),t()},received:o=>o.type==="error"?this.#s(o):this.#t.push(o),failed:()=>{n(),s()}}),this.connection.start()}get card(){return this.server===null?void 0:j(this.server)}ask(t,s){let n=this.#e.then(async()=>{this.#t=[];let o=await new Promise(i=>{this.#s=i,this.connection.request({...t,card:s}).then(i)});return{replies:this.#t,refusal:o}});return this.#e=n,n}};function Kt(e){m.remember("saved-card",e)}function ze(e){return m.recall("saved-card")===e}function un(e,t){return ze(e)?l:r`
<div class="card reminder" role="note">
<p>
<strong>Save your card, to keep your results.</strong>
This browser forgets it when the game's address changes.
</p>
<button @click=${t}>Save my card</button>
</div>`}var Vt=class{mine=null;offered=null;typed="";mistake="";problem="";isShown=!1;isChecking=!1;#t;#e;constructor(t,s,n){this.step=t,this.options=s,this.#t=s.link,this.#e=n,this.asker=new Yt({opened:()=>{this.#s()},failed:n.redraw})}get card(){let{inRoom:t}=this.options;return(t==null?void 0:t.server)===this.asker.server?t.card:this.asker.card}get mayHaveResults(){var t;return this.asker.server!==null&&this.card===void 0?!1:((t=this.mine)==null?void 0:t.has_results)??!0}goTo(t){this.step=t,this.isShown=!1,this.#e.redraw()}toggleShown(){this.isShown=!this.isShown,this.#e.redraw()}async tryTyped(t){this.typed=t,await this.#o(t),!(this.offered===null||this.step!=="type")&&(this.isReplacing&&(this.mayHaveResults||Gt()!==null)?this.goTo("take"):this.take())}get isReplacing(){var t;return this.card!==void 0&&this.card!==((t=this.offered)==null?void 0:t.card)}take(){var n,o;let{offered:t,asker:s}=this;t===null||s.server===null||(t.card!==this.card&&an(s.server,t.card),this.typed&&Kt(t.card),this.#e.close(),(o=(n=this.options).onChange)==null||o.call(n,t))}forget(){var t,s;Ke(),this.#e.close(),(s=(t=this.options).onChange)==null||s.call(t,null)}async#s(){var t;if(((t=this.mine)==null?void 0:t.card)!==this.card&&(this.mine=null,this.isShown=!1),this.card!==void 0){let{replies:s,refusal:n}=await this.asker.ask({type:"show_card"},this.card);this.mine=s[0]??this.mine,this.problem=(n==null?void 0:n.message)??""}this.#t!==void 0&&await this.#n(this.#t),this.#e.redraw()}async#n(t){await this.#o(t),this.asker.connection.isOpen&&(this.#t=void 0,this.offered===null?this.step="type":this.offered.card===this.card&&this.take())}async#o(t){this.isChecking=!0,this.mistake="",this.#e.redraw();let{replies:s,refusal:n}=await this.asker.ask({type:"show_card"},t);this.isChecking=!1,this.offered=s[0]??null,this.mistake=(n==null?void 0:n.message)??"",this.#e.redraw()}};function zt(e){let t=e.base64?Uint8Array.from(atob(e.text),n=>n.charCodeAt(0)):e.text,s=document.createElement("a");s.href=URL.createObjectURL(new Blob([t],{type:e.media_type})),s.download=e.name,s.click(),setTimeout(()=>URL.revokeObjectURL(s.href),6e4)}var Xe=4;function Xt(e,t){if(e.length===0)return l;let s="";e.forEach((o,i)=>{for(let a of o.matchAll(/1+/g)){let c=a[0].length;s+=`M${a.index+Xe} ${i+Xe}h${c}v1h-${c}z`}});let n=e.length+2*Xe;return r`
<svg class="qr" role="img" aria-label=${t} viewBox="0 0 ${n} ${n}"
shape-rendering="crispEdges">
<rect width="100%" height="100%" fill="#fff"></rect>
<path d=${s} fill="#000"></path>
</svg>`}var hn="My Mastermind card",pn=["Keep it secret. Anyone who has it can play as you, and see or delete your results.",`To use it, open the game's front page, choose "I have a card", and type it in.`,"That works even when the game has a new address."];function Je({card:e,qr:t}){let s=e.split("-").map(n=>r`<span>${n}</span> `);return r`
<div class="card-face">
<p class="code">${s}</p>
${Xt(t,"QR code of your card")}
</div>`}function mn({card:e,link:t}){let s=[hn,"",e,"",...pn,"",t??"",""].join(`
`);zt({name:"mastermind-card.txt",media_type:"text/plain",text:s})}function fn(e,t){var o;(o=document.querySelector(".printout"))==null||o.remove();let s=document.createElement("div");s.className="printout";let n=pn.map(i=>r`<p>${i}</p>`);w(r`<h1>${hn}</h1>${Je(e)}${n}`,s),document.body.prepend(s),t.then(()=>s.remove()),print()}var hi={mine:{title:"My card",draw:pi},type:{title:"I have a card",draw:$i},take:{title:"Use this card?",draw:yi},forget:{title:"Not you?",draw:bi}},Qe=r`<p class="muted" role="status">Asking the server…</p>`;async function B(e,t={}){let s=new R,n=()=>{let{title:i,draw:a}=hi[o.step],c=r`
<div class="sheet-body my-card">
${T(o.asker.connection)}
${a(o,s)}
</div>`;s.show(i,c)},o=new Vt(e,t,{redraw:n,close:()=>s.close()});n(),await s.closed,o.asker.connection.stop()}function pi(e,t){let s=r`
<div class="choices others">
<button @click=${()=>e.goTo("type")}>I have a card</button>
<button @click=${()=>e.goTo("forget")}>Not me</button>
</div>`;return r`
<p>Your card tells the game who you are. It brings back your results and your seat, on any device.</p>
<p>
<strong>It is a secret, like a password.</strong>
Anyone who sees it can play as you, and see or delete your results.
</p>
${e.mine?fi(e,e.mine,t):mi(e)}
${e.options.inRoom?l:s}
${gi()}`}function mi({asker:e,card:t,problem:s}){return s?r`<p class="bad" role="alert">${s}</p>`:e.server!==null&&t===void 0?r`<p class="muted">This browser has no card yet. You get one when you first play.</p>`:Qe}function fi(e,t,s){let n=i=>()=>{Kt(t.card),i()},o=r`
${Je(t)}
<p class="muted">Scan it with your other device, or type it there under "I have a card".</p>
<button @click=${n(()=>s.close())}>I have written it down</button>`;return r`
<button class="primary" @click=${()=>e.toggleShown()}>
${e.isShown?"Hide my card":"Show my card"}
</button>
${e.isShown?o:l}
<p>Keep a copy. This browser forgets your card when the game's address changes.</p>
<div class="choices">
<button @click=${n(()=>fn(t,s.closed))}>Print it</button>
<button @click=${n(()=>mn(t))}>Save it as a file</button>
</div>`}function gi(){let e=qt();return e.length===0?l:r`
<details>
<summary>Show old cards that this server does not know</summary>
<ul>${e.map(t=>r`<li class="address">${t}</li>`)}</ul>
</details>`}function $i(e){return r`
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
${e.mistake?r`<p class="bad" role="alert">${e.mistake}</p>`:l}
<button class="primary" ?data-unready=${e.isChecking}>Use this card</button>
</form>`}function yi(e,t){if(e.offered===null)return Qe;let s=r`
<p>This browser has another card already. It will forget that one, with its name and seats.</p>
${gn(e)}`;return r`
<p>Only use a card that is your own. Whoever has it can see all that you play with it.</p>
${e.isReplacing?s:l}
<div class="choices">
<button @click=${()=>t.close()}>Cancel</button>
<button class="primary" @click=${()=>e.take()}>Yes, it is mine</button>
</div>`}function bi(e,t){let{asker:s,card:n,mine:o,problem:i}=e;if(!(o!==null||i!==""||s.server!==null&&!n)&&s.connection.failures===0)return Qe;let c=r`
<p class="bad strong" role="alert">
It will also forget a card for another server that had this address. That card may have results.
</p>`;return r`
<p>This browser will forget its card, name and seats, so that the next person starts afresh.</p>
${gn(e)}
${s.server!==null&&on(s.server)?c:l}
<div class="choices">
<button @click=${()=>t.close()}>Cancel</button>
<button class="danger" @click=${()=>e.forget()}>Forget the card</button>
</div>`}function gn(e){return e.mayHaveResults?e.mine===null?r`
<p class="bad strong" role="alert">
This browser's card may have results. Without a copy of it, nobody can get them back.
</p>`:r`
<p class="bad strong" role="alert">
This browser's card has results. Without a copy of it, nobody can get them back.
</p>
<button @click=${()=>e.goTo("mine")}>Save that card first</button>`:l}var Jt={pegs:4,symbols:[{symbol:"R",name:"red"},{symbol:"Y",name:"yellow"},{symbol:"B",name:"blue"},{symbol:"G",name:"green"},{symbol:"P",name:"purple"},{symbol:"W",name:"white"}]},$n="RYBG",wi=[{text:"A black mark means right color, right place. Here that is the red peg.",guess:{code:"RPPP",exact:1,partial:0}},{text:"A white mark means right color, wrong place. Here that is the green peg.",guess:{code:"GPPP",exact:0,partial:1}},{text:"A clue never says which pegs it means. Compare your rows to work it out.",guess:{code:"RBYP",exact:1,partial:2}},{text:"All black: you win! Try to get there in few guesses.",guess:{code:$n,exact:4,partial:0}}];function Ze(e){let t=new R,s=()=>{t.close(),e==null||e()},n=r`
<div class="sheet-body how-to-play" tabindex="0" role="document" .style=${J(Jt)}>
<section>
<p>Find the hidden code. Each guess earns a clue. Say the code is:</p>
<div class="picture code">${y(Jt,[...$n])}</div>
</section>
${wi.map(vi)}
${e?r`<button @click=${s}>This game's rules</button>`:l}
</div>`;t.show("How to play",n)}function vi({text:e,guess:{code:t,exact:s,partial:n}}){let o=`${s} black, ${n} white`;return r`
<section>
<div class="picture">
${y(Jt,[...t])}
${N(Jt,{exact:s,partial:n})}
<span>${o}</span>
</div>
<p>${e}</p>
</section>`}function Qt(){return r`<button @click=${()=>Ze()}>How to play</button>`}function Zt(e){let t=[String(e.rules.preset),e.players===1?"1 player":`${e.players} players`,e.playing?"playing":"waiting"];return e.open||t.push("no free seats"),e.password&&t.push("password"),t.join(" \xB7 ")}function yn(e){return r`
<div class="outside">
<header>${It()}</header>
<main class="card">${_i(e)}</main>
</div>`}function _i(e){return e.stage==="shut out"?Ei(e):e.stage==="door"?ki(e):e.stage==="who"?Ci(e):r`
<h1>Room <span class="code">${e.code}</span></h1>
<p class="muted">Connecting…</p>
${T(e.connection)}`}function Si(e){let t=r`<span translate="no" dir="auto">${e.owner}</span>`;return r`<p class="muted">${t} · ${Zt(e)}</p>`}function ki(e){let{listing:t,visitor:s}=e;return r`
<h1>Room <span class="code">${e.code}</span></h1>
${t?Si(t):l}
${T(e.connection)}
${s==null?void 0:s.seats.map(n=>xi(e,n))}
${s!=null&&s.isCardSeated?r`<h2>Or are you someone else?</h2>`:l}
${Ai(e)}
${s?Oi(e,s):l}
${Qt()}
<a class="quiet" href="/">See the open rooms</a>`}function xi(e,t){return r`
<button class="primary" ?disabled=${e.isKnocking} @click=${()=>e.knock(t)}>
<span>Carry on as <bdi translate="no">${t.name}</bdi></span>
</button>`}function Ai(e){let{listing:t,refusal:s,visitor:n,isKnocking:o}=e,i=n==null?void 0:n.isCardSeated,a=(t==null?void 0:t.password)??!0,c=s!==null&&(t!==null||s.code!=="password_required"),d=r`
<label class="field">Name
<input name="name" required ?autofocus=${!i} autocomplete="off" enterkeyhint="go"
dir="auto" .value=${e.name}>
</label>`,u=r`
<label class="field">Password
<input name="password" type="password" autocomplete="off" .value=${e.password}>
</label>`,h=r`
<button class=${i?"":"primary"} name="play" ?disabled=${o}>Play</button>`;return r`
<form class="stack" @submit=${p=>Ti(e,p)}>
${n?d:l}
${a?u:l}
${c?r`<p class="bad" role="alert">${s.message}</p>`:l}
${n?h:l}
<button name="watch" formnovalidate ?disabled=${o}>Watch</button>
</form>`}function Ti(e,t){var n;t.preventDefault();let s=new FormData(t.target);e.answer({name:String(s.get("name")??"").trim(),password:String(s.get("password")??""),watch:((n=t.submitter)==null?void 0:n.getAttribute("name"))==="watch"})}function Oi(e,t){let s=o=>B(o,{onChange:()=>e.changePerson()}),n=!!(t.card||t.name);return r`
<div class="tools">
<button @click=${()=>s("type")}>I have a card</button>
${n?r`<button @click=${()=>s("forget")}>Not me</button>`:l}
</div>`}function Ci(e){var n;let t=r`<bdi translate="no">${(n=e.visitor)==null?void 0:n.name}</bdi>`,s=r`<bdi translate="no">${e.name}</bdi>`;return r`
<h1>Are you ${t}?</h1>
<p role="alert">${t} was the last to play on this device.</p>
${T(e.connection)}
<button ?disabled=${e.isKnocking} @click=${()=>e.answerWho(!1)}>
<span>Yes, but call me ${s}</span>
</button>
<button ?disabled=${e.isKnocking} @click=${()=>e.answerWho(!0)}>
No, I am someone else
</button>
<button @click=${()=>e.returnToDoor()}>Back</button>`}function Ei(e){let{title:t,text:s,retry:n}=Ri(e),o=r`
<button class="primary" @click=${()=>e.tryAgain()}>${n}</button>`;return r`
<h1>${t}</h1>
<p role="alert">${s}</p>
${n?o:l}
<a class="button ${n?"":"primary"}" href="/">See the open rooms</a>`}function Ri({code:e,refusal:t}){switch(t==null?void 0:t.code){case"replaced":return{title:"You are playing somewhere else",text:`Your seat in room ${e} is open in another tab, or on another device.`,retry:"Play here"};case"unknown_room":return{title:`There is no room ${e}`,text:"It may have closed. Check the code with the host, or choose an open room."};case"room_closed":return{title:`Room ${e} has closed`,text:"Thanks for playing."};case"removed":return{title:"You were removed",text:`The owner removed you from room ${e}.`};default:return{title:`Cannot enter room ${e}`,text:(t==null?void 0:t.message)??"",retry:"Try again"}}}function k({name:e,color:t},s=""){return r`<bdi class="name" ?data-team=${t}
.style=${t?`--team: ${t}; ${s}`:s}>${e}</bdi>`}function Ni({name:e,extras:t}){return t?`${e} (${t})`:e}function te({players:e},{seat:t,team:s}){var n;return s.length===0?((n=e.find(o=>o.seat===t))==null?void 0:n.extras)??"":ts(e.filter(o=>s.includes(o.seat)))}function ts(e){return e.map(Ni).join(", ")}function Z(e){return e?r`<small class="small-print"><bdi>${e}</bdi></small>`:l}var bn=10;function yt({text:e,tone:t,ticking:s,deadline:n},o){if(n===null)return r`<span class="status ${t}">${e}</span>`;let[i,a]=s.split("{time}"),c=r`<span class="time">${es(n-o)}</span>`;return r`<span class="status ${t}">${i}${c}${a}</span>`}function wn({connection:e,now:t},{status:s}){return yt(e.failures>0?{...s,deadline:null}:s,t)}function vn({name:e,closeness:t}){if(t===null)return l;let{share:s,text:n,brief:o}=t;return r`
<div class="closeness" role="meter" aria-label="How close ${e} is" aria-valuetext=${n}
aria-valuenow=${Math.round(s*100)}>
<span class="track"><span class="fill" .style=${`--share: ${s}`}></span></span>
<span class="left">${o}</span>
</div>`}function _n({connection:e,now:t},{clock:s}){if(s===null||e.failures>0)return l;let{label:n,deadline:o,since:i,stopped_at:a}=s,c=a??0;return o!==null?c=o-t:i!==null&&(c=Math.floor(t-i)),r`
<div class="round-clock" role="timer" ?data-urgent=${o!==null&&c<=bn}>
<bdi>${n}</bdi> <strong>${es(c)}</strong>
</div>`}function ee(e,t){return e===null?l:r`
<span class="clock" role="timer" aria-label="Time left"
?data-urgent=${e-t<=bn}>${es(e-t)}</span>`}function es(e){let t=Math.max(0,Math.ceil(e));return`${Math.floor(t/60)}:${String(t%60).padStart(2,"0")}`}var H=5;function bt(e,t,s,{isCited:n,highlights:o=[],isDiscussed:i,onPegClick:a}={}){var $;let c=o.filter(f=>f.row===s),d=c.flatMap(f=>f.pegs),u=c.flatMap(f=>f.marks),h=Array(e.pegs).fill(t.clue?M:I),p=(($=t.clue)==null?void 0:$.places)??"",g=(f,A)=>b(e,f,{mark:p[A],isLit:d.includes(A+1),isMarkLit:u.includes(A+1),onClick:a?()=>a(A,f):void 0});return r`
<li class="row played" ?data-missed=${!t.clue} ?data-cited=${n||c.length>0}
?data-lit-pegs=${d.length>0} ?data-discussed=${i}>
<span class="turn">${s}</span>
${y(e,t.code?[...t.code]:h,g)}
${p?l:N(e,t.clue,u)}
<span class="words">
${p?r`<span class="unseen">${X(t)}</span>`:en(t)}
${t.note?r`<bdi class="note">${t.note}</bdi>`:l}
</span>
</li>`}function Sn(e,t,s,n){return r`
<li class="row sent">
<span class="turn">${s}</span>
${y(e,[...t])}
${ne(e)}
<span class="words">${n}</span>
</li>`}function wt(e,t){return r`
<li class="row" aria-hidden="true">
<span class="turn">${t}</span>
${y(e,Array(e.pegs).fill(I))}
${ne(e)}
</li>`}function ne(e){return e.by_place?l:N(e,null)}function kn({rules:e,round:t},s,n){let o=s.rows.slice(-n),i=vt(s)-o.length+1,a=o.map(($,f)=>bt(e,$,i+f)),d=s.rows.some($=>$.clue)?se(s):t==null?void 0:t.boards.some(se);for(;!s.finished&&a.length<Math.min(n,e.guesses);)a.push(wt(d?sn(e):e,i+a.length));let u=i-1,h=`${u} earlier ${u===1?"row":"rows"} not shown`,p=s.finished||a.length>=e.guesses,g=r`<p class="shortened">${a.length} of ${e.guesses} rows shown</p>`;return r`
${u>0?r`<p class="shortened">${h}</p>`:l}
<ol class="rows small" ?data-clues-only=${d}>${a}</ol>
${u>0||p?l:g}`}function vt(e){return e.rows_left_out+e.rows.length}function se({rows:e}){return e.some(t=>t.clue&&!t.code)}function D(e){return(e==null?void 0:e.boards.some(({code:t})=>t))??!1}function xn({team:e}){return e.length>0}var An=/^[A-Z0-9]$/,Mi=/^(?:Key|Digit)(.)$/;function Tn({target:e,ctrlKey:t,metaKey:s,altKey:n}){return!(t||s||n||e.closest("input"))}function On(e,t,s){var i;let n=s.target,o=Ii(t,s);if(s.key==="Enter"&&!n.closest("button, a"))(i=(document.querySelector("dialog[open]")??document).querySelector("[data-enter]"))==null||i.click();else if(e.isComposing&&s.key==="Backspace")e.edit(a=>a.takeBackLast());else if(e.isComposing&&En(t,o))e.edit(a=>a.place(o));else if(e.isComposing&&An.test(o))e.notify({text:`There is no peg "${o}". Choose one of those below.`,tone:"bad"});else return;ss(s)}function ss(e){e.preventDefault(),e.target.blur()}function Cn(e){var s;let t=e.target.closest("button");t&&!t.form&&(e.preventDefault(),(s=document.activeElement)==null||s.blur())}function Ii(e,{key:t,code:s}){var o;let n=t.toUpperCase();return En(e,n)||An.test(n)?n:((o=Mi.exec(s))==null?void 0:o[1])??n}function En(e,t){return e.symbols.some(s=>s.symbol===t)}var _t=class{pass={};seats=[];#t;#e;constructor(t,s){this.#t=t,this.#e=s}get card(){return this.pass.card??this.#s}get cards(){let t=[this.#s,...this.#n.map(({card:s})=>s)];return[...new Set(t.flatMap(s=>s??[]))]}get isCardSeated(){return this.seats.some(({card:t})=>t===this.card)}get isForgotten(){let{cards:t}=this;return[this.pass,...this.seats].some(({card:s})=>s&&!t.includes(s))}get name(){return(this.card===this.#s?m.recall("name"):this.pass.name)??""}get visit(){return ln(this.#t)}findPass(){let t=this.visit.card??this.#s;this.pass=this.#n.find(s=>!s.card||s.card===t)??{}}async findSeats(){let t=[];for(let s of this.cards){let{refusal:n,name:o}=await this.#r(s);if((n==null?void 0:n.code)==="bad_card")this.doWithout(s);else{if(n)return n;o&&t.push({card:s,name:o})}}return this.seats=t,null}async followRenaming(){this.pass.card&&await this.#r(this.pass.card)}arrive(t,{name:s,password:n}){var c;let{server:o,token:i,card:a=this.pass.card}=t;if(i)Ut({...t,card:a});else{let d={name:s??((c=this.visit.watching)==null?void 0:c.name)??"",password:n};Ft(t),Wt(this.#t,{card:a,server:o}),Q(this.#t,{card:a,watching:d})}this.findPass(),s&&this.keepName(s)}keepName(t){this.card===this.#s?m.remember("name",t):this.#o({name:t});let{card:s,watching:n}=this.visit;n&&Q(this.#t,{card:s,watching:{...n,name:t}})}resumeVisit(){Q(this.#t,{card:this.pass.card,seated:!0})}endVisit(){Q(this.#t,{card:this.pass.card})}giveUpSeat(){let{token:t}=this.pass;t&&!this.visit.watching&&this.#o({token:void 0,formerToken:t}),this.endVisit()}doWithout(t){t===this.#s&&Ye(this.#e.server),cn(this.#t,t),this.findPass()}get#s(){return j(this.#e.server)}get#n(){let{server:t}=this.#e;return $t(this.#t).filter(s=>!s.card||s.server===t)}#o(t){this.pass={...this.pass,...t},Wt(this.#t,{card:this.pass.card,...t})}async#r(t){let s=await this.#e.hello({card:t,room:this.#t});return s.banned&&t===this.card?this.keepName(""):s.given_name&&t===this.card&&this.keepName(s.given_name),s}};var Pi=2e3,Rn=["rate_limited","storage_failed","too_many_attempts"],Nn=["password_required","wrong_password","banned"],Li=["bad_name","too_long","room_locked","room_full",...Nn,...Rn],Bi={code:"bad_token",message:"Your seat is gone. You can join again."},oe=class{stage="connecting";listing=null;refusal=null;#t=null;#e=null;#s=0;#n;constructor(t,s,n,{isBigScreen:o,onOutside:i}){this.app=t,this.code=s,this.connection=n,this.#n=i,this.visitor=o?null:new _t(s,n);let a=this.visitor?this.visitor.visit.watching:m.recall(`big-screen:${s}`);this.password=(a==null?void 0:a.password)??"",addEventListener("storage",this.#u)}close(){clearTimeout(this.#s),removeEventListener("storage",this.#u)}get isKnocking(){return this.#t!==null}get name(){var t,s,n;return((t=this.#e)==null?void 0:t.name)??((s=this.visitor)!=null&&s.isCardSeated?"":(n=this.visitor)==null?void 0:n.name)}takeListing(t){t?(this.listing=t,this.#c("door",this.refusal)):this.shutOut({code:"unknown_room",message:""})}takeSeat(t){var n;let{password:s}=this;this.visitor?this.visitor.arrive(t,{name:(n=this.#t)==null?void 0:n.name,password:s}):m.remember(`big-screen:${this.code}`,{password:s}),this.#t=null,this.#e=null}answer({name:t,password:s,watch:n}){var u;let{visitor:o}=this,i=((u=this.#e)==null?void 0:u.name)===t?this.#e.isNewcomer:void 0,a=o!=null&&o.isCardSeated?t!=="":i,c=o!=null&&o.card?o.name:"",d=t&&c&&t.toLowerCase()!==c.toLowerCase();this.password=s,this.#e={name:t,watch:n,isNewcomer:a},d&&a===void 0?this.#c("who",null):this.knock(this.#e)}answerWho(t){this.#e&&(this.#e.isNewcomer=t,this.knock(this.#e))}knock(t){this.#t=t,this.refusal=null,this.connection.isOpen&&this.enter(),this.app.redraw()}changePerson(){this.visitor=new _t(this.code,this.connection),this.password="",this.#e=null,this.returnToDoor()}returnToDoor(){var t;(t=this.visitor)==null||t.endVisit(),this.#d()}tryAgain(){var t,s;((t=this.refusal)==null?void 0:t.code)==="replaced"&&((s=this.visitor)==null||s.resumeVisit()),this.#d()}leave(){var t;(t=this.visitor)==null||t.giveUpSeat(),this.app.go("/")}async enter(){let{visitor:t,password:s}=this;if(this.stage==="shut out"){t==null||t.findPass(),await(t==null?void 0:t.followRenaming());return}if(t===null){await this.#i({role:"spectator",screen:!0,password:s});return}t.findPass();let{seated:n,watching:o}=t.visit,{card:i,token:a}=t.pass;this.#t?await this.#r(t,this.#t):o&&i?await this.#i({role:"spectator",name:o.name||void 0,card:i,password:s}):a&&(n||!i)?await this.#i({token:a,card:i}):await this.#o()}shutOut(t){var s,n,o;this.connection.stop(),t.code==="removed"?((s=this.visitor)==null||s.giveUpSeat(),this.connection.start()):t.code==="room_closed"?(n=this.visitor)==null||n.giveUpSeat():t.code==="replaced"&&((o=this.visitor)==null||o.endVisit()),t.code==="unknown_room"&&m.recall("last-room")===this.code&&m.remember("last-room",null),this.#c("shut out",t)}async#o(){var t;await((t=this.visitor)==null?void 0:t.findSeats()),await this.connection.request({type:"list",room:this.code})}async#r(t,s){let n=await t.findSeats(),{password:o}=this;if(n)this.#l(n);else if("card"in s)await(t.seats.some(({card:a})=>a===s.card)?this.#i({card:s.card}):this.#a());else if(s.watch){let i=s.isNewcomer?void 0:t.card;await this.#i({role:"spectator",name:s.name||void 0,card:i,password:o})}else if(s.isNewcomer)await this.#i({name:s.name,password:o});else if(t.isCardSeated)this.#a();else{let{card:i,pass:a}=t;await this.#i({name:s.name,password:o,card:i,former_token:a.formerToken})}}#a(){this.#t=null,this.#c("door",null)}async#i(t){var a;let{card:s,token:n,password:o}=t,i=await this.connection.request({...t,type:"join",room:this.code,password:o||void 0,features:jt});s&&(i==null?void 0:i.code)==="bad_card"?(n||(a=this.visitor)==null||a.doWithout(s),await this.#i({...t,card:void 0})):i&&this.#l(i)}#l(t){var n,o,i;if(t===C)return;let s=this.isKnocking;this.#t=null,t.code==="banned"&&!((n=this.#e)!=null&&n.isNewcomer)&&(this.#e=null,(o=this.visitor)==null||o.keepName("")),t.code==="bad_token"?((i=this.visitor)==null||i.giveUpSeat(),this.refusal=Bi,this.#o()):!s&&Rn.includes(t.code)?this.#s=setTimeout(()=>this.connection.start(),Pi):(s?Li:Nn).includes(t.code)?s||this.visitor===null?this.#c("door",t):(this.visitor.endVisit(),this.refusal=t,this.#o()):this.shutOut(t)}#d(){this.#t=null,this.connection.start(),this.#c("connecting",null)}#c(t,s){this.stage=t,this.refusal=s,this.#n(),this.app.redraw()}#u=()=>{var t;(t=this.visitor)!=null&&t.isForgotten&&this.changePerson()}};var St=class{round=0;pegs=[];held=[];crossed=[];sent=null;isSecret=!1;hint=null;constructor(t){Object.assign(this,t)}get isFull(){return!this.pegs.includes("")}get isUntouched(){return this.pegs.every((t,s)=>t===""||this.held.includes(s))}get reminderToFill(){return{text:`Fill all ${this.pegs.length} places first.`,tone:"bad"}}get code(){return this.pegs.join("")}follow(t){var o,i;let s=((o=t.round)==null?void 0:o.number)??0;(s!==this.round||t.rules.pegs!==this.pegs.length)&&(this.round=s,this.#t(t)),((i=this.hint)==null?void 0:i.position)!==Mn(t)&&(this.hint=null);let n=t.question.command;this.sent&&((n==null?void 0:n.type)!==this.sent.type||n.turn!==this.sent.turn)&&(!Hi(this.sent,t)&&this.isUntouched&&this.restore(),this.sent=null),(n==null?void 0:n.type)==="set_code"?this.isSecret=!0:this.isSecret&&(n==null?void 0:n.type)==="guess"&&this.#t(t)}keepHint(t,s){var o;let n=((o=ns(s.round))==null?void 0:o.highlights)??[];this.hint={text:t,highlights:n,position:Mn(s)}}#t({rules:t}){this.pegs=Array(t.pegs).fill(""),this.held=[],this.crossed=[],this.sent=null,this.isSecret=!1}place(t){this.isFull||(this.pegs[this.pegs.indexOf("")]=t)}takeBack(t){this.pegs[t]="",this.held=this.held.filter(s=>s!==t)}takeBackLast(){let s=this.pegs.map((n,o)=>n!==""&&!this.held.includes(o)).lastIndexOf(!0);s>=0&&this.takeBack(s)}toggleHeld(t,s){this.held.includes(t)?this.takeBack(t):(this.held.push(t),this.pegs[t]=s)}toggleCrossed(t){this.crossed.includes(t)?this.crossed=this.crossed.filter(s=>s!==t):this.crossed.push(t)}commit(t){this.sent={...t,code:this.code},this.beginRow()}beginRow(){this.pegs=this.pegs.map((t,s)=>this.held.includes(s)?t:"")}restore(){this.sent&&(this.pegs=[...String(this.sent.code)],this.sent=null)}};function Hi(e,{round:t,settings:s}){var o;if(e.type==="set_code"){let i=[t==null?void 0:t.code,...(t==null?void 0:t.boards.map(({code:a})=>a))??[]];return s.local||i.some(a=>(a==null?void 0:a.pegs)===e.code)}let n=ns(t);return((o=n==null?void 0:n.rows[Number(e.turn)-1-n.rows_left_out])==null?void 0:o.code)===e.code}function ns(e){return e==null?void 0:e.boards.find(t=>t.is_mine)}function Mn({round:e}){let t=ns(e);return JSON.stringify([e==null?void 0:e.number,t==null?void 0:t.seat,t==null?void 0:t.in_play,t==null?void 0:t.rows.map(({code:s})=>s)])}var In=/(^|[\s(])([A-Z_]{2,})([.,:;!?)]*)(?=\s|$)/g;function _(e,t){let s=[],n=0;for(let{0:o,1:i,2:a,3:c,index:d}of t.matchAll(In))Pn(e,a)&&(s.push(t.slice(n,d)+i),s.push(r`<span class="said-code">${y(e,[...a])}${c}</span>`),n=d+o.length);return[...s,t.slice(n)]}function os(e,t){return t.replace(In,(s,n,o,i)=>Pn(e,o)?n+qe(e,[...o])+i:s)}function Pn(e,t){let s=e.symbols.filter(({name:o})=>o).map(({symbol:o})=>o);return t.length===e.pegs&&[...t].every(o=>s.includes(o))&&!Ws(t)}var Ln=15;function Bn(e,t,s){if(typeof t=="string")return r`<p>${_(e,t.trim())}</p>`;switch(t.type){case"pegs":return is(e,t);case"narrowing":return Di(e,t);case"split":return Fi(e,t);case"try_again":return r`
<button class="small try-again" data-subject="guess ${t.turn}" @click=${()=>s(t.turn)}>
Try it again<span class="unseen">: guess ${t.turn}</span>
</button>`;case"remark":return r`<p class=${t.tone}>${_(e,t.text.trim())}</p>`;case"chart":return l}}function is(e,{label:t,code:s,clue:n}){let o=(n==null?void 0:n.places)??"",i=r`<span class=${o?"unseen":""}>${(n==null?void 0:n.spoken)||(n==null?void 0:n.text)}</span>`;return r`
<div class="peg-line">
<span class="label">${t}</span>
${y(e,[...s],(a,c)=>b(e,a,{mark:o[c]}))}
${n&&!o?N(e,n):l}
${n?i:l}
</div>`}function Di(e,{row:t,before:s,after:n,text:o}){return r`
${is(e,t)}
<div class="narrowing">
<span class="bar" .style=${`--before: ${s}; --after: ${n}`}></span>
<span>Codes left: ${o}</span>
</div>`}function Fi(e,{row:t,groups:s,largest:n,text:o}){let i=s.map(d=>r`<span .style=${`--share: ${d/n}`}></span>`),a=s.slice(0,Ln).join(", "),c=s.length>Ln?", and more":"";return r`
<div class="split">
${is(e,t)}
<span class="groups" role="img" aria-label="Codes in each group: ${a}${c}">${i}</span>
<span>${o}</span>
</div>`}function Hn(e){var t;(t=document.querySelector(`.try-again[data-subject="guess ${e}"]`))==null||t.focus()}var qi="It is your turn in the game.",Wi="A board is being presented.",Dn="A round is being played.";function rs({view:e,isComposing:t}){return e!=null&&e.presentation?Wi:!(e!=null&&e.round)||e.round.over?"":t&&e.question.kind!=="propose"?qi:Dn}function Fn(e){let t="",s="";return()=>{var a;let n=rs(e),o=document.querySelector("dialog[open] .news");o===null?t=n:(n!==t||(a=e.sheet)!=null&&a.isReview||e.app.activity)&&(t="");let i=n===t?"":n;o&&w(i?Ui(e,i):l,o),i&&i!==s&&(o==null||o.scrollIntoView({block:"nearest"})),s=i}}function Ui(e,t){var n;let s=()=>{document.querySelectorAll("dialog").forEach(o=>o.close()),e.show(null)};return r`
<div class="round-news" ?data-awaited=${t!==Dn}>
<p role="alert">${t}</p>
${e.connection.failures===0?ee(((n=e.view)==null?void 0:n.my_deadline)??null,e.now):l}
<button @click=${s}>Go there</button>
</div>`}async function qn(e,t){var c,d;let s=e.view;e.show(null);let n=await e.app.play(t,e.connection),{view:o}=e,i=(o==null?void 0:o.renamed_at)===(s==null?void 0:s.renamed_at),a=((c=o==null?void 0:o.round)==null?void 0:c.number)===((d=s==null?void 0:s.round)==null?void 0:d.number);return n&&i&&a&&e.sheet===null&&!rs(e)}function as(e,t){if(e.view===null)return;let{page:s,retry:n}=t,{rules:o}=e.view;e.notice=null;let i=s.details.length>0,a=()=>i&&e.detailsShown?s.details:s.lines,c=()=>{var h;e.detailsShown=!e.detailsShown,e.app.redraw(),(h=document.querySelector("#sheet .sheet-body"))==null||h.scrollTo({top:0})},d=()=>r`
<button @click=${c}>${e.detailsShown?"Hide the details":"Show the details"}</button>`,u=async h=>{n&&await qn(e,{...n,turn:h})&&(as(e,t),Hn(h))};e.show({title:s.title,mayHoldNames:!0,isReview:!!n,draw:()=>r`
<div class="page" tabindex="0" role="document">
${a().map(h=>Bn(o,h,u))}
</div>
${i?d():l}`})}var Gi=250,ji=8,Yi=["guess","code","propose"],ie=class{view=null;draft=new St(null);notice=null;sheet=null;invitation=null;secretShown=!1;detailsShown=!1;panelShown=!1;unreadChat=!1;#t=[];#e=!1;#s=new Set;#n=!1;#o=0;#r;constructor(t,s,{isBigScreen:n}){this.app=t,this.code=s,this.connection=new L({opened:()=>this.#f(),received:i=>this.#p(i),failed:()=>t.redraw(),dismissed:i=>this.admission.shutOut({code:i,message:""})});let o=()=>{var i;(i=t.activity)==null||i.close(),this.view=null,this.sheet=null,this.notice=null,this.#t=[]};this.admission=new oe(t,s,this.connection,{isBigScreen:n,onOutside:o}),this.connection.start(),this.#r=setInterval(()=>this.#u(),Gi),document.title=`Room ${s} \xB7 Mastermind`}close(){this.connection.stop(),clearInterval(this.#r),this.admission.close()}get now(){return Date.now()/1e3+this.#o}get isComposing(){var t;return Yi.includes(((t=this.view)==null?void 0:t.question.kind)??"")}get announcements(){var s;return(((s=this.view)==null?void 0:s.announcements)??[]).filter(({seq:n})=>this.#t.some(o=>o.seq===n))}async leave(){var t;((t=this.view)==null?void 0:t.seat)===null?this.admission.leave():await this.send({type:"leave"})&&(m.remember(this.#c,null),this.admission.leave())}async send(t){var i,a;let s=JSON.stringify(t);if(this.#s.has(s))return!1;this.#s.add(s);let n=this.#e?await this.connection.request(t):C;this.#s.delete(s);let o="turn"in t&&t.turn!==((a=(i=this.view)==null?void 0:i.question.command)==null?void 0:a.turn);return n&&!o&&this.notify({text:n.message,tone:"bad"}),n===null}edit(t){var s;t(this.draft),this.#n=!1,((s=this.notice)==null?void 0:s.tone)==="bad"&&(this.notice=null),this.#d(),this.app.redraw()}answer(){var s,n;let t=(s=this.view)==null?void 0:s.question.command;!t||this.draft.sent||this.#n&&this.#a||(this.isComposing?this.#a?this.notify(this.draft.reminderToFill):((n=this.view)==null?void 0:n.question.kind)==="propose"?this.#l(t):(this.notice=null,this.secretShown=!1,this.edit(o=>o.commit(t)),this.#n=!0,this.#i()):this.send(t))}get#a(){return this.isComposing&&!this.draft.isFull}notify(t){this.notice=t,this.app.redraw()}show(t){this.sheet=t,this.app.redraw()}toggleSecret(){this.secretShown=!this.secretShown,this.app.redraw()}togglePanel(){var t;this.panelShown=!this.panelShown,this.unreadChat=!1,((t=this.notice)==null?void 0:t.tone)==="bad"&&(this.notice=null),this.app.redraw()}async#i(){let t=this.draft.sent;if(t===null||!this.#e)return;let s=await this.connection.request(t);s&&s!==C&&this.draft.sent===t&&(this.edit(n=>n.restore()),this.notify({text:s.message,tone:"bad"}))}async#l(t){await this.send({...t,code:this.draft.code})&&(this.edit(s=>s.beginRow()),this.#n=!0)}#d(){var t;(t=this.view)!=null&&t.seat&&m.remember(this.#c,this.draft)}get#c(){var s;let t=(s=this.admission.visitor)==null?void 0:s.pass.card;return t?`draft:${this.code}:${t}`:`draft:${this.code}`}#u(){var o,i,a;let t=this.#t.length>0;this.#t=this.#t.filter(({until:c})=>c>this.now);let s=((o=this.view)==null?void 0:o.players.map(c=>c.status))??[],n=((a=(i=this.view)==null?void 0:i.round)==null?void 0:a.clock)||s.some(({deadline:c})=>c!==null);(t||n)&&this.app.redraw()}#f(){this.#e=!1,this.view&&this.app.reloadIfStale(),this.admission.enter()}#p(t){t.type==="view"?(this.#o=t.now-Date.now()/1e3,this.#g(t.view)):t.type==="seated"?this.admission.takeSeat(t):t.type==="rooms"?this.admission.takeListing(t.rooms[0]):t.type==="remark"?this.#m(t.text):t.type==="error"?this.notify({text:t.message,tone:"bad"}):t.type==="page"?as(this,t):t.type==="file"&&zt(t)}#m(t){let{view:s}=this;s&&(this.notice=null,this.edit(n=>n.keepHint(t,s)))}#g(t){var n;let s=this.view;this.view=t,this.admission.stage="inside",s===null&&(this.draft=new St(t.seat?m.recall(this.#c):null)),t.renamed_at>((s==null?void 0:s.renamed_at)??0)&&((n=this.admission.visitor)==null||n.followRenaming()),this.draft.follow(t),this.#d(),s&&this.#$(s,t),this.#e||(this.#e=!0,this.#h(s)),z(()=>this.app.redraw())}#h(t){var s,n,o,i;((s=this.notice)==null?void 0:s.text)===C.message&&(this.notice=null),this.#i(),t!=null&&t.counting&&this.connection.request({type:"count",on:!0}),t!=null&&t.facts&&this.connection.request({type:"facts",on:!0}),t!=null&&t.focus&&((n=t.round)==null?void 0:n.number)===((i=(o=this.view)==null?void 0:o.round)==null?void 0:i.number)&&this.connection.request({type:"look",seat:t.focus,passing:!0})}#$(t,s){var h,p,g,$,f,A,Ot,Ct,_s,Ss,ks;(((h=t.round)==null?void 0:h.number)!==((p=s.round)==null?void 0:p.number)||((g=t.round)==null?void 0:g.over)!==(($=s.round)==null?void 0:$.over))&&(this.notice=null,this.secretShown=!1);let n=((f=s.round)==null?void 0:f.over)&&!((A=t.round)!=null&&A.over),o=(Ot=s.round)==null?void 0:Ot.just_solved;(n||o&&o!==((Ct=t.round)==null?void 0:Ct.just_solved))&&(this.#t=[]),s.renamed_at>t.renamed_at&&(this.notice=null,this.sheet=(_s=this.sheet)!=null&&_s.mayHoldNames?null:this.sheet),JSON.stringify(s.question.command)!==JSON.stringify(t.question.command)&&((Ss=this.notice)==null?void 0:Ss.tone)==="bad"&&(this.notice=null),(s.question.kind!==t.question.kind&&this.isComposing||s.presentation&&!t.presentation)&&(this.panelShown=!1);let c=((ks=v(t.announcements))==null?void 0:ks.seq)??0,d=this.now+ji,u=s.announcements.filter(({seq:_e})=>_e>c);u.length>0&&(this.#t=u.map(({seq:_e})=>({seq:_e,until:d}))),JSON.stringify(s.chat)!==JSON.stringify(t.chat)&&!this.panelShown&&(this.unreadChat=!0)}};var Ki=["repeats","clues"];async function Un(){try{return await(await fetch("/catalog.json")).json()}catch{return null}}function Wn(e,t,s,n){var c;let o=d=>n(d.target.value),i=t.map(d=>r`
<option value=${d.value} .selected=${d.value===s}>${d.label}</option>`),a=(c=t.find(({value:d})=>d===s))==null?void 0:c.description;return r`
<label class="field">${e}
<select aria-label=${e} @change=${o}>${i}</select>
${a?r`<small class="help">${a}</small>`:l}
</label>`}function Vi(e){for(let t of document.querySelectorAll("details"))t.contains(e)&&(t.open=!0)}var re=class{rules;settings={};#t={rules:{},settings:{}};#e=new Set;#s;#n;#o;constructor(t,s,n){this.#s=t,this.#o=s,this.#n=(n==null?void 0:n.settings)??{},this.rules={preset:(n==null?void 0:n.sheet.preset)??t.presets[0].name};for(let o of t.fields.filter(({part:i})=>i==="rules")){let i=(n==null?void 0:n.sheet[o.key])??null;i!==null&&i!==this.#i(o)&&(this.rules[o.key]=i)}}get hasChanges(){return Object.keys({...this.#t.rules,...this.#t.settings}).length>0}get mode(){return this.settings.mode??this.#n.mode}choosePreset(t){this.rules={preset:t,...this.#t.rules},this.#o()}startFrom(t){this.settings={...t,...this.#t.settings},this.#c()}draw(t,s){return r`
${this.#r()}
${this.drawFields(t.filter(({more:n})=>!n))}
<details>
<summary>More</summary>
<div class="stack">${this.drawFields(t.filter(({more:n})=>n))}${s}</div>
</details>`}drawFields(t){return r`<div class="fields">${t.map(s=>this.#f(s))}</div>`}#r(){let t=this.#s.presets.map(({name:s,summary:n,description:o})=>({value:s,label:`${n} (${s})`,description:`${n}. ${o}`}));return Wn("Rules",t,this.rules.preset,s=>this.choosePreset(s))}get#a(){let{presets:t}=this.#s;return t.find(({name:s})=>s===this.rules.preset)??t[0]}#i({key:t,default:s}){let n=this.#a,{pegs:o,colors:i,symbols:a,repeats:c}=this.rules;if(t==="guesses"){let d=i||!a,u=`${o??n.pegs}x${i??n.colors}`;return d?this.#s.usual_guesses[this.#a.name][u]??null:null}return t==="guess_repeats"?c??n.guess_repeats:n[t]??s}#l({part:t,key:s,default:n}){return t==="rules"?this.rules[s]??null:{[s]:n,...this.#n,...this.settings}[s]}#d(t,s){let{part:n,key:o}=t,i=Ki.includes(o)&&s===this.#i(t);for(let a of[this[n],this.#t[n]])a[o]=i?null:s,delete a[t.resets];this.#c(),this.#o()}#c(){for(let{key:t}of this.#s.fields.filter(s=>this.#u(s)))delete this.settings[t]}#u({only_in_mode:t}){return t!==""&&t!==this.mode}#f(t){let s=this.#l(t);if(this.#u(t))return l;if(t.key==="guess_repeats"&&(this.rules.repeats??this.#a.repeats))return l;switch(t.kind){case"choice":return Wn(t.label,t.choices,s??this.#i(t),n=>this.#d(t,n));case"switch":return this.#g(t,!!(s??this.#i(t)));case"text":return this.#p(t,s);default:return this.#h(t,s)}}#p(t,s){let n=o=>this.#d(t,o.target.value.trim()||null);return r`
<label class="field">${t.label}
<input aria-label=${t.label} autocomplete="off" autocapitalize="characters"
spellcheck="false" placeholder=${this.#m(t)}
.value=${String(s??"")} @change=${n}>
<small class="help">${t.help}</small>
</label>`}#m(t){return t.part==="settings"?t.only_in_mode?t.least:"off":this.rules[t.resets]?"auto":this.#i(t)??"auto"}#g(t,s){return r`
<label class="switch">
<input type="checkbox" .checked=${s} @change=${()=>this.#d(t,!s)}>
<span>${t.label} <small class="help">${t.help}</small></span>
</label>`}#h(t,s){let n=u=>{let h=u.target;this.#d(t,h.value===""?null:h.valueAsNumber)},o=u=>{Vi(u.target),this.#e.add(t.key),this.#o()},i=()=>{this.#e.delete(t.key),this.#o()},a=r`<small class="help">${t.help}</small>`,c=`${t.label} must be a whole number from ${t.least} to ${t.most}.`,d=r`<small class="help bad" role="alert">${c}</small>`;return r`
<label class="field number">${t.label}
<input type="number" inputmode="numeric" aria-label=${t.label} title=${t.help}
min=${t.least??l} max=${t.most??l}
placeholder=${this.#m(t)}
.value=${String(s??"")} @input=${i} @change=${n}
@invalid=${o}>
${this.#e.has(t.key)?d:l}
${t.part==="settings"?a:l}
</label>`}};var zi=2.5;function Gn(e){return r`${e.podium?Ji(e.rules,e.podium):l}${Xi(e)}`}function Xi(e){let t=[...e.round_result,...e.match_result];return t.length===0?l:r`
<div class="result" ?data-won=${t.some(s=>s.tone==="win")}>
${t.map(s=>r`<p>${_(e.rules,s.text)}</p> `)}
</div>`}function Ji(e,{title:t,places:s,awards:n,pending:o}){return r`
<section class="podium" aria-label=${t}>
<ol class="steps">${s.map(Qi)}</ol>
${o?r`<p class="muted">${o}</p>`:l}
${n.length>0?r`<dl class="awards">${n.map(i=>Zi(e,i))}</dl>`:l}
</section>`}function Qi({place:e,name:t,total:s,colors:n}){let o=Math.max(...t.split(" ").map(c=>c.length)),i=Math.max(o,t.length/zi),a=n.map(c=>r`<span .style=${`--team: ${c}`}></span>`);return r`
<li data-place=${e} data-measured>
<bdi class="winners" .style=${`--letters: ${i}`}>${t}</bdi>
${n.length>0?r`<div class="team-colors">${a}</div>`:l}
<div class="step"><strong>${e}</strong> <span>${s}</span></div>
</li>`}function Zi(e,{title:t,name:s,detail:n}){return r`
<div>
<dt>${t}</dt>
<dd><strong><bdi>${s}</bdi></strong> <span>${_(e,n)}</span></dd>
</div>`}function jn(e,{rules:t},s){let n=[...s.proposals].reverse().map(({name:o,code:i,command:a})=>r`
<li>
<bdi class="name">${o}</bdi>
${y(t,[...i])}
${a?tr(e,o,a):l}
</li>`);return r`
<section class="proposals" tabindex="0" aria-labelledby="proposals-title">
<h2 id="proposals-title">Proposed</h2>
<ul aria-live="polite">${n}</ul>
</section>`}function tr(e,t,s){return r`
<button class="small" data-action="take" data-subject=${s.code}
aria-label="Take ${t}'s row" @click=${()=>e.send(s)}>Take</button>`}var er=4e3,Yn=0,kt=null;function ce({text:e,url:t}){let s=[e,t].filter(Boolean).join(`
`),n={text:e||void 0,url:t||void 0},o=i=>i.currentTarget;return r`
<div class="share">
<button type="button" @click=${i=>sr(o(i),n,s)}>Share</button>
<button type="button" @click=${i=>or(o(i),s)}>Copy</button>
<div class="share-answer" aria-live="polite"></div>
</div>`}async function sr(e,t,s){try{await navigator.share(t)}catch(n){let o=n instanceof DOMException&&n.name==="AbortError";ae(e,o?l:nr(s))}}function nr(e){let t=encodeURIComponent(e.replace(/\n/g,`\r
`));return r`
<a class="button" href="sms:?&body=${t}">Text message</a>
<a class="button" href="mailto:?subject=Mastermind&body=${t}">E-mail</a>
<p class="muted">For another app, use Copy and paste it there.</p>`}async function or(e,t){try{await navigator.clipboard.writeText(t)}catch{if(!ir(e,t)){let s=r`<textarea readonly rows="3" .value=${t}></textarea>`;ae(e,r`<label class="field">Select this, and copy it yourself. ${s}</label>`);return}}ae(e,r`<p class="copied">Copied</p>`),Yn=setTimeout(()=>ae(e,l),er)}function ir(e,t){let s=document.createElement("textarea");s.className="unseen",s.value=t,s.readOnly=!0,e.after(s),s.focus({preventScroll:!0}),s.setSelectionRange(0,t.length);let n=document.execCommand("copy");return s.remove(),e.focus({preventScroll:!0}),n}function ae(e,t){var s;clearTimeout(Yn),kt&&w(l,kt),kt=(s=e.parentElement)==null?void 0:s.lastElementChild,w(t,kt),t!==l&&kt.scrollIntoView({block:"nearest"})}var rr="Scan it with a phone's camera, on the same network.";async function Kn(e){try{return await(await fetch(`/${e}/invitation.json`)).json()}catch{return{address:`${location.origin}/${e}`,qr:[]}}}function cs(e){return r`
${Xt(e.qr,`QR code for ${e.address}`)}
<p class="address">${e.address}</p>`}async function le(e){let t=await Kn(e.code);e.show({title:`Invite to room ${e.code}`,draw:()=>{var s;return r`
<div class="invitation">
${cs(t)}
<p class="muted">${((s=e.view)==null?void 0:s.door.closed)||rr}</p>
${ce({url:t.address})}
<a class="button" href="/${e.code}/watch" target="_blank">Open the big screen</a>
</div>`}})}async function Vn(e){e.invitation=await Kn(e.code),e.app.redraw()}var ar=7;function zn(e,t,s,n){let o=(i,a)=>b(t,i,{held:e.draft.held.includes(a),onClick:()=>e.edit(c=>c.takeBack(a))});return r`
<li class="row current" aria-current="step">
<span class="turn">${s}</span>
${y(t,e.draft.pegs,o)}
${ne(t)}
<span class="words">${n.replace(/:$/,"")}</span>
</li>`}function Xn(e,t){let s=t.symbols.length,n=s>ar?Math.ceil(s/2):s,o=t.symbols.map(({symbol:i})=>{let a=e.draft.crossed.includes(i),c=d=>{d.preventDefault(),e.edit(u=>u.toggleCrossed(i))};return r`
<button class="swatch" aria-label=${O(t,i)} ?data-crossed=${a}
title=${a?"crossed off":l} data-harmless @contextmenu=${c}
@click=${()=>e.edit(d=>d.place(i))}>${b(t,i)}</button>`});return r`
<div class="palette" role="group" aria-label="Pegs" .style=${`--columns: ${n}`}>
${o}
</div>`}function Jn(e,t){let s=e.draft.isFull&&e.draft.sent===null;return r`
<div class="answer">
<button data-harmless @click=${()=>e.edit(n=>n.takeBackLast())}>
Delete
</button>
<button class="primary" data-action=${t.kind} data-enter ?data-unready=${!s}
?data-harmless=${e.draft.isUntouched&&!s}
@click=${()=>e.answer()}>${t.button}</button>
</div>`}var ls=["previous","next","name","back"];function S(e,t){return e.offers.find(s=>s.action.word===t)}function de(e,t){var s;return(s=S(e,"show"))==null?void 0:s.choices.find(({command:n})=>n.seat===t.seat)}function ue(e){return ls.flatMap(s=>S(e,s)??[]).filter(({command:s})=>(s==null?void 0:s.type)!=="look")}function F({action:e,label:t}){return t||e.label||e.word[0].toUpperCase()+e.word.slice(1)}function xt(e,{rules:t},s,n="The code"){let o=cr(e,s),i=nn(t,s);o&&e.secretShown?i=o:o&&(i=o.map(h=>h===I?I:M));let a=s.state==="typing"&&e.isComposing&&e.draft.sent===null,c=(h,p)=>b(t,h,{onClick:a?()=>e.edit(g=>g.takeBack(p)):void 0}),u=r`
<button class="small" @click=${h=>{h.stopPropagation(),e.toggleSecret()}}>
${e.secretShown?"Hide":"Show"} <span class="unseen">the code</span>
</button>`;return r`
<div class="secret" role="group" aria-label=${n} data-state=${s.state}>
${y(t,i,c)}
${o?u:r`<bdi class="caption">${s.caption}</bdi>`}
</div>`}function cr({draft:e},t){return t.state==="typing"?e.sent?[...String(e.sent.code)]:e.pegs:t.state==="hidden"&&t.pegs?[...t.pegs]:null}function Qn(e,t,s,n){let{rules:o}=t,i=n.is_mine&&e.isComposing&&t.question.kind!=="code",a=(d,u)=>e.edit(h=>h.toggleHeld(d,u)),c=n.rows.map((d,u)=>{var h;return bt(o,d,u+1,{highlights:n.is_mine?(h=e.draft.hint)==null?void 0:h.highlights:[],onPegClick:i&&d===ds(t)?a:void 0})});for(i&&(e.draft.sent&&c.push(Sn(o,String(e.draft.sent.code),c.length+1,"sending\u2026")),c.length<o.guesses&&c.push(zn(e,o,c.length+1,e.draft.sent?"":t.question.label)));c.length<o.guesses;)c.push(wt(o,c.length+1));return r`
<section class="board" data-measured aria-label=${s.featured_title}
?data-wide=${o.pegs>H} ?data-by-place=${o.by_place}>
${xt(e,t,s.code)}
<ol class="rows" tabindex="0" aria-label="Guesses">${c}</ol>
</section>`}function ds(e){var s;let t=(s=e.round)==null?void 0:s.boards.find(n=>n.is_mine);return t&&v(t.rows.filter(n=>n.code!==null))}function x({round:e}){return e==null?void 0:e.boards.find(t=>t.seat===e.featured)}function Zn(e){let t=()=>{var o;let{view:s}=e;if(s===null)return l;let n=[...((o=ds(s))==null?void 0:o.code)??""].map((i,a)=>r`
<button class="swatch" aria-label="Place ${a+1}, ${O(s.rules,i)}"
aria-pressed=${e.draft.held.includes(a)}
@click=${()=>e.edit(c=>c.toggleHeld(a,i))}>
${b(s.rules,i,{held:e.draft.held.includes(a)})}
</button>`);return eo(e,"Choose the pegs of the last guess that stay for the next.",n)};e.show({title:"Hold pegs",draw:t})}function to(e){let t=()=>{var o;let s=(o=e.view)==null?void 0:o.rules,n=s==null?void 0:s.symbols.map(({symbol:i,name:a})=>r`
<button class="swatch" aria-label=${a||i}
aria-pressed=${e.draft.crossed.includes(i)}
?data-crossed=${e.draft.crossed.includes(i)}
@click=${()=>e.edit(c=>c.toggleCrossed(i))}>
${b(s,i)}
</button>`);return eo(e,"This is a note to yourself. You can still play them.",n)};e.show({title:"Cross off",draw:t})}function eo(e,t,s){return r`
<p class="muted">${t}</p>
<div class="marks">${s}</div>
<button class="primary" @click=${()=>e.show(null)}>Done</button>`}async function so(e){let t=await Un();if(t===null||e.view===null){e.notify({text:C.message,tone:"bad"});return}let s=new re(t,()=>e.app.redraw(),e.view),n=JSON.stringify(s.rules),o="",i=()=>{var u;let c=((u=e.view)==null?void 0:u.settings_table.filter(({changeable:h})=>!h))??[];if(c.length===0)return s.draw(t.fields);let d=t.fields.filter(({key:h})=>!c.some(p=>p.key===h));return r`${s.drawFields(d)}${lr(c)}`},a=async c=>{c.preventDefault();let d=await e.connection.request({type:"configure",rules:JSON.stringify(s.rules)===n?void 0:s.rules,settings:s.settings});d?(o=d.message,e.app.redraw()):e.show(null)};e.show({title:"Rules and settings",draw:()=>r`
<form class="stack" @submit=${a}>
${i()}
<div class="form-foot">
${o?r`<p class="bad" role="alert">${o}</p>`:l}
<button class="primary">Save</button>
</div>
</form>`})}function lr(e){let t=e.map(({label:s,text:n})=>r`<dt>${s}</dt><dd>${n}</dd>`);return r`
<h3>Fixed during play</h3>
<dl class="fixed-settings">${t}</dl>`}function no(e){var s,n;let t=()=>{var o;return(o=e.view)!=null&&o.summary?io(e,e.view.summary):l};e.show({title:((n=(s=e.view)==null?void 0:s.summary)==null?void 0:n.title)??"",draw:t})}function oo(e,t){return r`
<section class="card"><h2>${t.title}</h2>${io(e,t)}</section>`}function io(e,{remarks:t,boards:s,pending:n}){var i;let o=(i=e.view)==null?void 0:i.rules;return r`
<div class="summary">
${t.map(({text:a,tone:c})=>r`<p class=${c}>${o&&_(o,a)}</p>`)}
${n?r`<p class="muted">${n}</p>`:l}
${s.length>0?r`<ul>${s.map(a=>dr(e,a))}</ul>`:l}
</div>`}function dr(e,{name:t,reason:s,command:n}){let i=r`
<button class="small" aria-label="Present ${t}'s board" data-subject=${t}
@click=${()=>{e.panelShown=!1,e.show(null),n&&e.send(n)}}>Present</button>`;return r`
<li>
<p><strong><bdi>${t}</bdi></strong> <span class="help">${s}</span></p>
${n?i:l}
</li>`}function At(e,{question:t,chosen:s,detail:n,answers:o}){let i=o.map(({label:a,proceed:c})=>r`<button class="danger" @click=${c}>${a}</button>`);e.show({title:t,mayHoldNames:!0,draw:()=>r`
${s?r`<p class="strong"><bdi>${s}</bdi></p>`:l}
${n?r`<p>${n}</p>`:l}
<div class="choices">
<button @click=${()=>e.show(null)}>Cancel</button>
${i}
</div>`})}var ao=["review","details"],ur=[...ao,"export"],hr=12,ro={text:"Thinking\u2026",tone:"muted"},pr=new Map([["hold",Zn],["cross",to],["settings",so],["summary",no]]);function he(e,t){let{action:s,command:n,choices:o}=t;e.show(null);let i=pr.get(s.word);i?i(e):s.word==="play"&&n===null?e.admission.returnToDoor():s.word==="hint"&&n?co(e,{...n,guess:e.draft.isFull?e.draft.code:""}):n&&o.length===0?us(e,t,{label:"",command:n}):ao.includes(s.word)&&o.length===1?us(e,t,o[0]):mr(e,t)}function mr(e,t){let s="",o=r`
<input type="search" aria-label="Find" placeholder="Find" dir="auto" @input=${a=>{s=a.target.value.trim().toLowerCase(),e.app.redraw()}}>`,i=()=>{let c=t.choices.filter(({label:u})=>u.toLowerCase().includes(s)).map(u=>r`
<button @click=${()=>us(e,t,u)}><bdi>${u.label}</bdi></button>`),d=r`<p class="muted">There is nothing to choose from.</p>`;return r`
${t.choices.length>hr?o:l}
${c.length>0?r`<div class="choices">${c}</div>`:d}`};e.show({title:F(t),draw:i,mayHoldNames:!0})}function us(e,t,s){let{command:n}=s;t.asks_for?fr(e,t,s):t.action.warning?gr(e,t,s):ur.includes(t.action.word)?(e.detailsShown=t.action.word==="details",co(e,n)):hs(e,t,n)}async function co(e,t){e.show(null),e.notify(ro),await e.send(t),e.notice===ro&&e.notify(null)}function fr(e,t,{label:s,command:n}){var $;let{asks_for:o,answers:i,fills:a}=t,c=async f=>{e.notice=null,await e.send({...n,[a]:f})&&e.show(null)},d=f=>{f.preventDefault(),c(new FormData(f.target).get(a))},u=r`
<label class="field">${o}
<input name=${a} required autofocus autocomplete="off" enterkeyhint="go" dir="auto">
</label>`,h=i.map(f=>r`<button type="button" @click=${()=>c(f.value)}>${f.label}</button>`),p=r`
<p>${o}</p>
<div class="choices" role="group" aria-label=${o}>${h}</div>`,g=()=>r`
<form class="stack" @submit=${d}>
<p class="strong"><bdi>${s}</bdi></p>
${i.length>0?p:u}
${e.notice?r`<p class="bad" role="alert">${e.notice.text}</p>`:l}
${i.length>0?l:r`<button class="primary">${F(t)}</button>`}
</form>`;e.notice=null,e.show({title:F(t),draw:g,mayHoldNames:!0}),($=document.querySelector("#sheet form input, #sheet form button"))==null||$.focus()}function gr(e,t,{label:s,command:n}){let{extra:o}=t,i=t.warning||t.action.warning,a=[{label:F(t),proceed:()=>hs(e,t,n)}];if(o){let c=()=>hs(e,{...t,then:o.command},n);a.push({label:o.label,proceed:c})}s?At(e,{question:F(t),chosen:s,detail:i,answers:a}):At(e,{question:i,answers:a})}async function hs(e,{then:t},s){e.notice=null,e.show(null),await e.send(s)&&t&&await e.send(t)}var $r=["resume","deal","skip","hint","hold","cross","summary","review","export","next","pause","hurry","swap"],yr=["review","export"],br=["shuffle","move","computer","settings","swap"],wr=["previous","next"],vr=3;function lo(e,t){let s=ps(t).map(n=>ms(e,n));return r`
${t.leaving?_r(e,t):l}
${s.length>0?r`<div class="tools">${s}</div>`:l}
${e.isComposing?Xn(e,t.rules):l}
${Sr(e,t)}`}function _r(e,t){let s=x(t),n=s&&se(s)&&de(t,s);return n?r`<button @click=${()=>e.send(n.command)}>Open the pegs</button>`:l}function ps(e){var o,i,a;if(e.presentation)return ue(e);let t=e.round?$r:br;S(e,"back")&&(t=ls),(o=e.round)!=null&&o.over||(t=t.filter(c=>!yr.includes(c))),((i=e.round)==null?void 0:i.code.state)==="typing"&&(t=t.filter(c=>c!=="cross")),(a=e.round)!=null&&a.over&&D(e.round)&&(t=["computer",...t]);let s=t.flatMap(c=>S(e,c)??[]),n=S(e,"play");return n&&(e.seat===null||e.settings.mode==="duel")&&s.unshift(n),s.slice(0,vr)}function Sr(e,{question:t,presentation:s}){return t.command===null?l:e.isComposing?Jn(e,t):r`
<button class=${s?"":"primary"} data-action=${t.kind}
?data-enter=${!s} @click=${()=>e.answer()}>${t.button}</button>`}function kr(e,t){return t==="count"?!!(e!=null&&e.counting):t==="facts"?!!(e!=null&&e.facts):null}function ms(e,t){var i;let{word:s}=t.action,n=s==="next"&&!!((i=e.view)!=null&&i.presentation),o=t.action.warning?"danger":"";return r`
<button data-action=${s} class=${n?"primary":o} ?data-enter=${n}
?data-harmless=${wr.includes(s)}
aria-pressed=${kr(e.view,s)??l}
@click=${()=>he(e,t)}>${F(t)}</button>`}var tt={title:"Menu",draw:()=>l},xr=["say","details","rules","set","propose","take","invite"],Ar={type:"read",page:"help"};function ho(e,t){var a;let s=[...ps(t),...xr.map(c=>S(t,c))];["start","ready"].includes(t.question.kind)&&s.push(S(t,"start"));let n=t.offers.filter(c=>!s.includes(c)),o=r`
<button data-action=${S(t,"invite")?"invite":l}
@click=${()=>le(e)}>Invite</button>`,i=r`<button @click=${()=>gs(e)}>My card</button>`;return r`
<div class="choices">
${n.map(c=>ms(e,c))}
${t.solo||t.settings.local?l:o}
${(a=e.admission.visitor)!=null&&a.card?i:l}
<button @click=${()=>fs(e)}>How to play</button>
<button class="danger" @click=${()=>$s(e,t)}>Leave</button>
</div>`}function fs(e){e.show(null),Ze(()=>e.send(Ar))}async function gs(e){var s;e.show(null);let t={server:e.connection.server,card:(s=e.admission.visitor)==null?void 0:s.card};await B("mine",{inRoom:t})}async function $s(e,t){e.show(null);let s=t.is_match&&t.match_result.length===0;t.settings.local&&t.seat!==null?e.app.go("/"):t.leaving?uo(e,"Leave the room?",t.leaving):t.seat!==null&&(s||e.isComposing)?uo(e,s?"Leave the match?":"Leave this round?","You give up your seat."):await e.leave()}function uo(e,t,s){At(e,{question:t,detail:s,answers:[{label:"Leave",proceed:()=>{e.show(null),e.leave()}}]})}function po(e,t){let[s,...n]=t.headline,o=()=>{ct(),e.togglePanel()},i=r`
<button class="panel-toggle" aria-expanded=${e.panelShown} ?data-unread=${e.unreadChat}
@click=${o}>${e.panelShown?"Board":"Chat"}</button>`;return r`
<header>
<div class="title">
<h1>${s}</h1>
<p class="muted">${n.join(" \xB7 ")}</p>
</div>
${e.connection.failures===0?ee(t.my_deadline,e.now):l}
${t.solo||t.settings.local?l:i}
<button aria-label="Menu" aria-haspopup="dialog" @click=${()=>e.show(tt)}>
<svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
<path d="M2 4h16M2 10h16M2 16h16"/>
</svg>
</button>
${T(e.connection)}
${Tr(e)}
</header>`}function Tr(e){let t=e.announcements.map(({text:s})=>r`<p><bdi>${s}</bdi></p>`);return r`<div class="announcements" aria-live="polite">${t}</div>`}function mo(e){var o;if(e.presentation){let{title:i,progress:a,remarks:c,rules:d}=e.presentation;return[`${i}, ${a}.`,...c.map(({text:u})=>os(d,u))].join(" ")}let t=[],s=((o=x(e))==null?void 0:o.rows)??[],n=v(s);if(n){let i=[...n.code??""].map(c=>O(e.rules,c)),a=n.code?`${i.join(" ")}. `:"";t.push(`Guess ${s.length}: ${a}${X(n)}.`)}for(let{text:i}of[...e.round_result,...e.match_result])t.push(os(e.rules,i));return e.cover&&t.push(e.question.status),(e.question.kind==="guess"||e.question.kind==="code")&&t.push(e.question.label),t.join(" ")}var Or=6,Cr=3,Er=4;function fo(e,t,s){let{boards:n,reveal:o}=s,i=n.length>Er?Cr:Or,a=n.filter(({seat:d})=>d!==(o==null?void 0:o.seat)).map(d=>pe(e,t,d,Math.max(i,d.code?d.rows.length:0))),c=n.find(({seat:d})=>d===(o==null?void 0:o.seat));if(c&&o){let d={...c,rows:o.rows,rows_left_out:0};a.unshift(pe(e,t,d,o.rows.length))}return r`
${_n(e,s)}
<section class="board" data-measured aria-label="Boards">
${D(s)?l:xt(e,t,s.code)}
<div class="small-boards" tabindex="0" role="group" aria-label="Every board"
?data-pair=${D(s)&&t.rules.pegs<=H}>${a}</div>
</section>`}function pe(e,t,s,n){let o=de(t,s);return r`
<div class="small-board" ?data-solved=${s.solved} ?data-clickable=${o}
@click=${o?()=>e.send({...o.command,passing:!0}):void 0}>
<h2>${k(s)} ${wn(e,s)}</h2>
${Z(te(t,s))}
${vn(s)}
${s.code?xt(e,t,s.code,`The code for ${s.name}`):l}
${kn(t,s,n)}
</div>`}function me(e,t,s){var o,i;let n=(o=t.round)==null?void 0:o.boards.find(({code:a,is_mine:c})=>a&&!c);return n&&((i=x(t))!=null&&i.is_mine)?pe(e,t,n,s):l}function fe(e,t){let{round:s,spectators:n}=t,o=t.top_only?0:(s==null?void 0:s.boards_left_out)??0;return r`
<ul class="people">
${t.teams.map(i=>Rr(e,t,i))}
${go(e,t,"")}
${o>0?r`<li class="muted">and ${o} more</li>`:l}
${s&&n>0?r`<li class="muted">${n} watching</li>`:l}
</ul>`}function Rr(e,t,s){let{round:n,rules:o}=t,i=n!=null&&n.over?null:n==null?void 0:n.boards.find(({color:c})=>c===s.color),a=i&&r`<span class="status">${i.progress}</span>${mt(o,i)}`;return r`
<li class="team">
<h3>${k(s)} ${s.is_mine?"Your team":l} ${a}</h3>
<ul aria-label=${s.name}>${go(e,t,s.color)}</ul>
</li>`}function go(e,t,s){return t.players.filter(o=>o.color===s).map(o=>Nr(e,t,o))}function Nr(e,{round:t,rules:s},n){let o=t==null?void 0:t.boards.find(({seat:i})=>i===n.seat);return r`
<li ?data-me=${n.is_me} ?data-away=${n.away}>
<div class="player"><bdi class="name">${n.name}</bdi>${Z(n.extras)}</div>
${yt(n.status,e.now)}
${o&&!xn(o)?mt(s,o):l}
</li>`}var Mr=10,Ir=2,Pr=6;function $o(e,t){var a;let s=r`<section class="card"><h2>Players</h2>${fe(e,t)}</section>`,n=(a=t.round)!=null&&a.boards.some(c=>c.is_mine)?null:t.summary,o=t.standings.length>0?Lr(t,t.standings):l,i=t.standings.length<=Mr;return r`
<div class="panel">
<div class="scores" tabindex="0" role="group" aria-label="Scores" ?hidden=${!t.round}>
${me(e,t,Pr)}
${i?o:l}
${n?oo(e,n):l}
${i?l:o}
${t.round?s:l}
</div>
${Hr(e,t)}
</div>`}function Lr(e,t){let s=t.map(o=>r`
<li ?data-me=${o.is_me}>
<span class="place">${o.place}</span>
${k(o)}
<span class="total">${o.total}</span>
</li>`),n=e.top_only?0:e.standings.length-t.length;return r`
<section class="card">
<h2>Standings <small class="help">${e.standings_caption}</small></h2>
<ol class="people standings">${s}</ol>
${n>0?r`<p class="shortened">and ${n} more</p>`:l}
</section>`}function Br({speaker:e,text:t}){return r`<p><strong translate="no">${e}</strong> <bdi>${t}</bdi></p>`}function Hr(e,t){let s=t.chat.map(Br),n=t.settings.muted?"The owner has muted the chat.":"The owner has muted you.",o=r`
<form @submit=${i=>Fr(e,i)}>
<input name="text" aria-label="Message" placeholder="Say something" required
autocomplete="off" enterkeyhint="send" dir="auto">
<button data-action="say">Send</button>
</form>`;return r`
<section class="card chat">
<h2>Chat</h2>
<div id="chat-log" role="log" tabindex="0" aria-label="Chat"
?data-long=${s.length>Ir}>${s}</div>
${Dr(e)}
${t.chat_audience&&S(t,"say")?r`<p class="help">${t.chat_audience}</p>`:l}
${S(t,"say")?o:l}
${t.chat_muted?r`<p class="muted">${n}</p>`:l}
</section>`}function Dr({notice:e,panelShown:t}){return!t||(e==null?void 0:e.tone)!=="bad"?l:r`<p class="notice bad">${e.text}</p>`}async function Fr(e,t){t.preventDefault();let n=t.target.elements.namedItem("text"),o=n.value;n.value="",e.notify(null),!await e.send({type:"chat",text:o})&&n.value===""&&(n.value=o)}var ge=5;function yo(e){let t=[...(e==null?void 0:e.children)??[]];if(e===null||t.length===0)return;let s=v(t.filter(h=>h.matches(".played, .sent, .current")))??t[0],n=t.filter(h=>h.matches("[data-cited]")),o=[...new Set([...n,s])],i=o.reduce((h,p)=>h+p.offsetHeight,0),a=s.matches("[data-discussed]")?[s]:n;e.style.removeProperty("--spare");let c=i+2*ge<=e.clientHeight?o:a,d=c.slice(0,-1);Wr(t,d),d.length>0&&(e.scrollTop=0),Ur(e,v(c)??s);let u=t.filter(h=>!c.includes(h));for(let h of d)qr(e,h,u)}function qr(e,t,s){let n=t.getBoundingClientRect().bottom,i=s.map(a=>a.getBoundingClientRect()).find(({top:a,bottom:c})=>a+1<n&&n<c-1);i&&(e.style.setProperty("--spare",`${i.height}px`),e.scrollTop+=i.bottom-n)}function Wr(e,t){let s=-ge;for(let n of e){let o=t.includes(n);n.toggleAttribute("data-pinned",o),n.style.top=o?`${s}px`:"",s+=o?n.offsetHeight:0}}function Ur(e,t){let s=t.getBoundingClientRect(),n=e.getBoundingClientRect(),o=Math.max(0,s.bottom+ge-n.bottom),i=Math.max(0,n.top-s.top+ge);e.scrollTop+=o-i}function bo(){let e=document.getElementById("chat-log");e==null||e.scrollTo({top:e.scrollHeight})}var Gr=2e3,wo="Player",jr=["bad_name","too_long"],$e=class{rooms=null;problem="";opening=null;hasResults=!!m.recall("has-results");newGame=null;#t=!1;#e=null;#s;constructor(t){this.app=t,this.connection=new L({opened:()=>this.#a(),received:s=>this.#l(s),failed:()=>t.redraw()}),this.connection.start(),this.#s=setInterval(()=>this.#i(),Gr),document.title="Mastermind"}close(){var t;this.#t=!0,(t=this.newGame)==null||t.close(),this.connection.stop(),clearInterval(this.#s)}get card(){return j(this.connection.server)}async showNewGame(t){let{NewGameSheet:s}=await this.app.part("new-game");this.#t||(this.problem="",this.newGame??=new s(this),this.newGame.show(t))}async showCard(t){await B(t,{onChange:s=>this.#n(s)}),this.app.redraw()}#n(t){t!=null&&t.has_results?this.app.go("/my/matches"):(this.app.route(),this.app.announce(t?"This browser has your card.":"The card is forgotten."))}playComputer({role:t="breaker",rules:s,settings:n}={},o=void 0){let i=m.recall("name")||wo,a=o?[{type:"add_computer",level:o}]:[],c={name:i,role:t,rules:s,settings:{...n,solo:!0}};this.open(c,...a,{type:"start"})}open(t,...s){this.opening=[{type:"create",...t,features:jt},...s],this.problem="",this.app.redraw(),this.connection.isOpen&&this.#o()}async#o(){if(this.opening===null)return;let{name:t,settings:s}=this.opening[0];for(let n of this.opening){let o=await this.#r(n);if(s.solo&&jr.includes((o==null?void 0:o.code)??"")&&(o=await this.#r({...n,name:wo})),o){this.problem=o.message;break}}this.opening=null,this.#e&&!s.solo&&!s.local&&m.remember("name",t),this.#e?(scrollTo(0,0),this.app.go(`/${this.#e}`)):this.app.redraw()}#r(t){let{connection:s}=this;return t.type==="create"?rn(s,t):s.request(t)}#a(){this.rooms!==null&&this.app.reloadIfStale(),this.card===void 0?this.hasResults=!1:this.opening===null&&this.connection.request({type:"show_card",card:this.card}),z(()=>this.app.redraw()),this.#i(),this.#o()}#i(){document.visibilityState==="visible"&&this.connection.request({type:"list"})}#l(t){t.type==="rooms"?(this.rooms=t.rooms,z(()=>this.app.redraw())):t.type==="seated"?(this.#e=t.room,Ut(t)):t.type==="card"&&(this.hasResults=t.has_results,m.remember("has-results",t.has_results),z(()=>this.app.redraw()))}};var Yr=" *[A-Za-z0-9]{1,12} *",vo=4;function So(e){return r`
<section class="card friends" aria-labelledby="friends-title">
<h2 id="friends-title">With friends</h2>
<form class="code-box" @submit=${s=>{s.preventDefault();let n=new FormData(s.target).get("code");e.app.go(`/${String(n).trim().toUpperCase()}`)}}>
<label class="field">Room code
<input name="code" required pattern=${Yr} autocomplete="off"
title="The letters on the host's screen"
autocapitalize="characters" spellcheck="false" enterkeyhint="go">
</label>
<button>Join</button>
</form>
<div class="pair">
<button aria-haspopup="dialog" @click=${()=>e.showNewGame("room")}>Open a room</button>
<a class="button" href="/challenge">Send a challenge</a>
</div>
${Kr(e.rooms)}
</section>`}function Kr(e){if(e===null)return r`<p class="help">Looking for open rooms…</p>`;let t="To join a class, use its room code or its QR code.";if(e.length===0)return r`<p class="help">No room is listed yet. ${t}</p>`;let s=e.slice(vo),n=r`<details><summary>More rooms</summary>${_o(s)}</details>`;return r`
<h3>Open rooms</h3>
${_o(e.slice(0,vo))}
${s.length>0?n:l}
<p class="help">${t}</p>`}function _o(e){let t=e.map(s=>r`
<li>
<a href="/${s.room}" data-subject=${s.room}>
<strong class="code">${s.room}</strong>
<bdi class="name">${s.owner}</bdi>
<small class="muted">${Zt(s)}</small>
</a>
</li>`);return r`<ul class="room-list">${t}</ul>`}function xo(e){let t=[ye("Choose the game",()=>e.showNewGame("solo")),ye("Pass and play",()=>e.showNewGame("local")),et("Puzzles","/puzzle"),et("Training","/train"),et("Let the computer guess your code","/maker"),et("Help at a real board","/assist")],s=[et("Your matches","/my/matches"),ye("My card",()=>e.showCard("mine"))],n=[Qt(),et("Statistics","/stats"),ye("I have a card",()=>e.showCard("type")),...e.card===void 0?[]:s];return r`<nav aria-label="Everything else">${ko("More to play",t)}${ko("For you",n)}</nav>`}function ko(e,t){return r`<div><h2>${e}</h2><ul>${t.map(s=>r`<li>${s}</li>`)}</ul></div>`}function et(e,t){return r`<a class="button" href=${t}>${e}</a>`}function ye(e,t){return r`<button aria-haspopup="dialog" @click=${t}>${e}</button>`}var Vr="M6.5 4v12l10-6z",zr="M10 5.5C8 4 5 3.5 2 4v11c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5V4c-3-.5-6 0-8 1.5v11";function To(e){let t=new $e(e),s=!1;return{draw:()=>Xr(t),settle:()=>{var o,i;(o=t.newGame)==null||o.redraw(),s||(s=!0,(i=document.querySelector("h1"))==null||i.focus({preventScroll:!0}))},close:()=>t.close()}}function Xr(e){var i;let{card:t,hasResults:s}=e,n=Gt(),o=r`<a class="button way-back" href="/${n}">Back to your game in ${n}</a>`;return r`
<div class="home">
<header>
<h1 tabindex="-1">${It()}</h1>
<p class="muted greeting">Can you break the secret code?</p>
${n?o:l}
${t&&s?un(t,()=>e.showCard("mine")):l}
${(i=e.newGame)!=null&&i.isShown?l:Jr(e)}
</header>
<main>
<div class="doors">${Qr(e)}</div>
${So(e)}
</main>
${xo(e)}
</div>`}function Jr({connection:e,problem:t}){return[T(e),t?r`<p class="bad" role="alert">${t}</p>`:l]}function Qr(e){let t=r`
<button aria-describedby="about-play" ?disabled=${e.opening!==null}
@click=${()=>e.playComputer()}>
${ys("#7fe0a0",Ao(Vr))} Play the computer
<small id="about-play" aria-hidden="true">Find its secret code.</small>
</button>`,s=r`
<a class="button" href="/learn" aria-describedby="about-learn">
${ys("#ffd12e",Ao(zr))} Learn
<small id="about-learn" aria-hidden="true">
${e.hasResults?"Short lessons, one idea at a time.":"New here? Start with a lesson."}
</small>
</a>`,n=r`
<a class="button" href="/daily" aria-describedby="about-daily">
${ys("#a3c8ff",new Date().getDate())} Today's code
<small id="about-daily" aria-hidden="true">One a day, the same for everyone.</small>
</a>`;return e.hasResults?[t,s,n]:[s,t,n]}function ys(e,t){return r`<span class="badge" aria-hidden="true" .style=${`--color: ${e}`}>${t}</span>`}function Ao(e){return r`<svg class="icon" viewBox="0 0 20 20"><path d=${e} /></svg>`}function Oo(e,{cover:t,question:s}){var n;return r`
<section class="card cover">
<h2><bdi>${t}</bdi></h2>
<p>${s.status}</p>
<p class="bad" role="status">${(n=e.notice)==null?void 0:n.text}</p>
<button class="primary" data-action="ready" data-enter
@click=${()=>e.answer()}>${s.button}</button>
</section>`}var Zr={yes:"\u2713",maybe:"?",no:"\xD7"},ta=8;function be(e,{symbols:t}){let s=t.map(({symbol:o})=>r`
<th scope="col">
<span class="pegs" role="img" aria-label=${O(e,o)}>
${b(e,o)}
</span>
</th>`),n=t[0].places.map((o,i)=>r`
<tr>
<th scope="row">Place ${i+1}</th>
${t.map(({places:a})=>ea(a[i]))}
</tr>`);return r`
<div class="fact-grid" tabindex="0" role="group" aria-label="Facts"
?data-narrow-columns=${t.length>ta}>
<table>
<thead><tr><th scope="col">Facts</th>${s}</tr></thead>
<tbody>
<tr><th scope="row">How many</th>${t.map(({count:o})=>r`<td>${o}</td>`)}</tr>
${n}
</tbody>
</table>
</div>`}function ea(e){return r`
<td data-verdict=${e}><span role="img" aria-label=${e}>${Zr[e]}</span></td>`}function Co(e,t){var d;let s=(d=e.admission.visitor)==null?void 0:d.card,n=`told-of-results:${s}`,o=`${e.code} ${t.number}`;if(!s||(m.recall(n)??o)!==o)return l;m.remember(n,o);let i=()=>{m.remember(n,"answered"),e.app.redraw()},a=()=>{i(),gs(e)},c=!ze(s);return r`
<div class="notice stack" role="note">
<p>
The results are kept under <a href="/my/matches" target="_blank">Your matches</a>.
${c?"Save your card: it brings them back on any device.":l}
</p>
<div class="tools">
${c?r`<button @click=${a}>Save my card</button>`:l}
<button @click=${i}>${c?"Later":"OK"}</button>
</div>
</div>`}var sa=3;function Eo(e,t){var $;let{question:s,round:n}=t,{hint:o}=e.draft,i=we(t),a=n!=null&&n.over?"":n==null?void 0:n.tally,c=r`<p ?data-my-turn=${s.kind==="guess"}>${s.status}</p>`,d=s.kind==="guess"&&(($=x(t))==null?void 0:$.rows.length)===0,u=D(n)?s.kind==="code":d,h=t.teams.length>0&&t.teams.length<=sa,p=D(n)||h,g=i&&(n==null?void 0:n.over)&&(t.settings.local||p&&!t.podium);return r`
<div class="dock" ?data-composing=${e.isComposing}>
${t.facts&&!t.presentation?be(t.rules,t.facts):l}
${i?Gn(t):l}
${g?ia(t):l}
${n&&i&&t.leaving?Co(e,n):l}
${n!=null&&n.proposals.length?jn(e,t,n):l}
<div class="messages" role="status">
${n===null||n.over?na(t):l}
${t.settings.local?oa(t):l}
${t.paused?r`<p class="paused">${t.paused}</p>`:l}
${n===null&&t.door.closed?r`<p class="muted">${t.door.closed}</p>`:l}
${n!=null&&n.just_solved?r`<p class="good">${n.just_solved}</p>`:l}
${a?r`<p class="muted" aria-live="off">${a}</p>`:l}
${s.kind==="code"?ra(e,s.label):l}
${s.status&&!t.paused?c:l}
${u?t.briefing.map(f=>r`<p class="muted">${f}</p>`):l}
${t.codes_left?r`<p class="muted">${t.codes_left}</p>`:l}
${o?r`<p class="notice hint">${_(t.rules,o.text)}</p>`:l}
${aa(e,t)}
</div>
${lo(e,t)}
</div>`}function na({teams:e}){let t=e.find(({is_mine:s})=>s);return t?r`<p class="my-team">Your team: ${k(t)}</p>`:l}function oa({players:e}){let t=ts(e.filter(s=>s.extras));return t?r`<p class="muted">${t}</p>`:l}function ia({standings:e,standings_caption:t}){return r`
<p class="score" role="group" aria-label="Score">
${e.map(({text:s})=>r`<bdi>${s}</bdi> `)}
<small class="help">${t}</small>
</p>`}function we(e){return e.round_result.length>0&&e.presentation===null}function ra({secretShown:e},t){return r`
<p class="strong">${t}</p>
<p class="muted">Choose its pegs. ${e?"Let nobody peek!":"Tap Show to see them."}</p>`}function aa({notice:e},{rules:t}){return e?r`<p class="notice ${e.tone}">${_(t,e.text)}</p>`:l}var ca=new Map([["ArrowLeft","previous"],["ArrowRight","next"],["PageUp","previous"],["PageDown","next"]]);function Ro(e,t){let s=document.querySelector("dialog[open]")!==null;if(e.view===null||s||!Tn(t))return;let n=ue(e.view).find(({action:o})=>o.word===ca.get(t.key));n?(he(e,n),ss(t)):On(e,e.view.rules,t)}function No(e){let{title:t,progress:s,rules:n,facts:o}=e;return r`
<section class="presentation" aria-labelledby="presentation-title" .style=${J(n)}>
<h2 id="presentation-title"><bdi>${t}</bdi> <span class="muted">${s}</span></h2>
<div class="board" data-measured ?data-wide=${n.pegs>H}
?data-by-place=${n.by_place}>
${la(e)}
<ol class="rows" tabindex="0" aria-label="Guesses">${da(e)}</ol>
</div>
<div class="commentary" tabindex="0" role="group" aria-label="Remarks">
${ua(e)}
${o?be(n,o):l}
</div>
</section>`}function la({rules:e,secret:t}){return r`
<div class="secret" role="group" aria-label="The code"
data-state=${t?"revealed":"hidden"}>
${y(e,t?[...t]:Array(e.pegs).fill(M))}
</div>`}function da({rules:e,rows:t,steps:s,cited_rows:n}){let o=t.map((i,a)=>bt(e,i,a+1,{isCited:n.includes(a+1),isDiscussed:a===t.length-1}));for(;o.length<s;)o.push(wt(e,o.length+1));return o}function ua({rules:e,remarks:t}){let s=t.map(({text:n,tone:o})=>r`<p class=${o}>${_(e,n)}</p>`);return r`<div class="remarks">${s}</div>`}var ha=3,pa=2;function Mo(e,t){let s=t.boards.filter(c=>!c.is_mine&&c.seat!==t.featured);if(s.length===0)return l;let n=c=>{var d,u;return((u=(d=v(c.rows))==null?void 0:d.clue)==null?void 0:u.exact)??0},o=s.sort((c,d)=>n(d)-n(c)||vt(c)-vt(d)).slice(0,s[0].color?pa:ha),i=e.top_only?0:s.length-o.length+t.boards_left_out,a=o.map(c=>r`
<span class="rival" ?data-solved=${c.solved}>
${k(c)}
<span class="muted">
${e.solo?c.status.text:vt(c)}
</span>
${mt(e.rules,c)}
</span>`);return r`
<div class="rival-strip" aria-hidden=${!e.solo}>
${a}${i>0?r`<span class="muted">+${i}</span>`:l}
</div>`}function bs(e,t,s,n){let o=()=>e.show(null);return r`
<dialog id=${t} aria-labelledby="${t}-title" @cancel=${o} @click=${a=>{a.target===a.currentTarget&&o()}}>
<div class="sheet-head">
<h2 id="${t}-title">${s}</h2>
<button @click=${o}>Close</button>
</div>
<div class="news"></div>
<div class="sheet-body">${n}</div>
</dialog>`}function ws(e,t){let s=document.getElementById(e);t&&!s.open?Rt(s):!t&&s.open&&s.close()}function Io(e,t){var n;let s=r`<button @click=${()=>le(e)}>Show the QR code</button>`;return r`
<section class="waiting" tabindex="0" aria-label="Waiting room">
<div class="card welcome" ?data-with-qr=${(n=e.invitation)==null?void 0:n.qr.length}>
<div>
<p class="muted">Room code</p>
<p class="room-code">${t.room}</p>
</div>
${e.invitation?cs(e.invitation):s}
${e.invitation&&ce({url:e.invitation.address})}
</div>
<div class="card">
<h2>Players <small class="help">${t.head_count}</small></h2>
${fe(e,t)}
</div>
<div class="card">
<p>${t.rules.introduction}</p>
${t.briefing.map(o=>r`<p>${o}</p>`)}
${Ht(t.rules)}
<button @click=${()=>fs(e)}>How to play</button>
</div>
</section>`}var ma=7,fa=3,ve=matchMedia("(min-width: 52rem) and (min-height: 30.01rem)"),vs=matchMedia("(min-height: 46rem)"),ga=3;function Po(e,t){let s=new ie(e,t,{isBigScreen:!1}),n=new V;n.add(window,"keydown",p=>Ro(s,p));let o=()=>yo(document.querySelector("#app .board > .rows"));n.add(window,"resize",o),n.add(ve,"change",()=>e.redraw()),n.add(vs,"change",()=>e.redraw());let i=Tt(o),a=Tt(bo),c=Tt(()=>{var p;return(p=document.querySelector(".commentary"))==null?void 0:p.scrollTo({top:0})}),d=Fn(s),u=Tt(p=>e.announce(p)),h=Tt(()=>Vn(s));return{draw:()=>s.view?$a(s,s.view):yn(s.admission),settle(){let{view:p,draft:g,notice:$,panelShown:f}=s;if(p===null){u("");return}p.leaving&&ct(),ws("menu",s.sheet===tt),ws("sheet",s.sheet!==null&&s.sheet!==tt),d();let A=x(p),Ot=document.querySelectorAll(".announcements p, .dock p, .dock > *").length,Ct=[p.presentation,p.focus,p.question,g,$,f];i(JSON.stringify([A==null?void 0:A.rows.length,Ot,Ct])),c(JSON.stringify(p.presentation)),a(JSON.stringify([p.chat,f])),u(mo(p)),p.is_owner&&p.round===null&&!p.cover&&h(p.room)},close(){n.removeAll(),s.close()}}}function $a(e,t){var p,g;let s=t.solo||t.settings.local,n=!s&&(e.panelShown||ve.matches),{round:o,presentation:i}=t,{hint:a}=e.draft,c=x(t),d=!i&&!c&&((o==null?void 0:o.boards.length)??0)>=ma,u=c!=null&&c.code?t.question.kind==="code":(c==null?void 0:c.color)&&c.rows.length===0,h=we(t)||u||a||((c==null?void 0:c.rows.length)??0)>=fa;return r`
<div class="room" ?data-crowd=${d} ?data-solo=${s} ?data-panel-shown=${e.panelShown}
?data-presenting=${i} .style=${J(t.rules)} @mousedown=${Cn}
?data-asks-first=${t.leaving} @cancel=${()=>$s(e,t)}>
${po(e,t)}
<main ?data-covering=${e.panelShown&&!ve.matches}
@cancel=${()=>e.togglePanel()}>
<div class="play" ?data-needs-height=${h}
?data-lit-rows=${a==null?void 0:a.highlights.length} ?data-facts=${t.facts&&!i}
?data-podium=${t.podium&&we(t)}>
${t.cover?Oo(e,t):[ya(e,t),Eo(e,t)]}
</div>
${n?$o(e,t):l}
</main>
${bs(e,"menu",tt.title,ho(e,t))}
${bs(e,"sheet",((p=e.sheet)==null?void 0:p.title)??"",(g=e.sheet)==null?void 0:g.draw())}
</div>`}function ya(e,t){let{round:s,presentation:n}=t;if(s===null)return Io(e,t);if(n)return No(n);let o=x(t);return o===void 0?fo(e,t,s):r`
${ba(e,t,s,o)}
${Qn(e,t,s,o)}
${Ht(t.rules)}`}function ba(e,t,s,n){if(s.code.state==="typing")return l;let o=r`
<h2 class="board-title">
${n.color?k(n):r`<bdi>${s.featured_title}</bdi>`}
${yt(n.status,e.now)}
${n.is_mine?l:Z(te(t,n))}
</h2>`;if(!n.is_mine)return o;if(n.code&&(vs.matches||t.rules.pegs<=H)){let i=vs.matches?ga:1;return ve.matches?l:me(e,t,i)}return r`${Mo(t,s)}${n.color&&!s.over?o:l}`}function Tt(e){let t="";return s=>{s!==t&&(t=s,e(s))}}var wa={activity:()=>import("./sheet-YBNNKO3B.js"),"big-screen":()=>import("./screen-KHEEXXLR.js"),"new-game":()=>import("./sheet-FXSH57AN.js"),results:()=>import("./screen-TMAXLFPR.js")},va=/^#card=/i,Lo=document.getElementById("app"),_a=document.getElementById("announcer"),Bo=class{shownPath=location.pathname;activity=null;#t=null;#e=location.pathname;#s=new Map;#n;constructor(t){this.#n=t}part(t){let s=this.#s.get(t)??this.#n(t,wa[t]());return this.#s.set(t,s),s}async route(){var n,o;let t=location.pathname;this.shownPath=t,(n=this.activity)==null||n.close(),(o=this.#t)==null||o.close(),this.#t=null,w(null,Lo),this.announce(""),va.test(location.hash)&&await Sa();let s=await ka(this,t);t===location.pathname&&this.#t===null&&(this.#t=s(),this.redraw())}go(t){history.pushState(null,"",t),scrollTo(0,0),this.route()}async play(t,s){let n=this.#t,{ActivitySheet:o}=await this.part("activity");return n!==this.#t||this.activity?!1:(this.activity=new o(t,s),this.redraw(),await this.activity.closed,this.activity=null,n===this.#t)}redraw(){var t,s,n;this.#t&&(w(this.#t.draw(),Lo),xs(),(s=(t=this.#t).settle)==null||s.call(t),(n=this.activity)==null||n.redraw())}announce(t){w(t,_a)}async reloadIfStale(){try{let t=await fetch(this.#e,{cache:"force-cache"}),s=await fetch("/",{method:"HEAD",cache:"no-store"}),n=t.ok&&t.headers.get("ETag")!==s.headers.get("ETag");s.ok&&n&&location.reload()}catch{}}};function Sa(){let e=location.href;return history.replaceState(null,"",location.pathname+location.search),B("take",{link:e})}async function ka(e,t){let[s,n,o]=t.split("/").filter(a=>a!==""),i=s==="my"&&n!==void 0;if(document.documentElement.classList.toggle("showing-results",i),s===void 0)return()=>To(e);if(i){let{openResults:a}=await e.part("results");return()=>a(e,n,o)}if((n==null?void 0:n.toLowerCase())==="watch"){let{openBigScreen:a}=await e.part("big-screen");return()=>a(e,s.toUpperCase())}return()=>Po(e,s.toUpperCase())}export{xs as a,r as b,Aa as c,l as d,Ca as e,R as f,T as g,m as h,ft as i,V as j,C as k,Yt as l,un as m,zt as n,B as o,It as p,z as q,Ga as r,mt as s,Ht as t,sn as u,y as v,nn as w,J as x,yn as y,k as z,Ni as A,te as B,ts as C,Z as D,wn as E,vn as F,_n as G,H,bt as I,Sn as J,wt as K,kn as L,vt as M,se as N,D as O,xn as P,Tn as Q,On as R,Cn as S,St as T,Bn as U,Hn as V,ie as W,be as X,zn as Y,Xn as Z,Jn as _,Un as $,Wn as aa,re as ba,Xi as ca,Ji as da,jn as ea,Kn as fa,cs as ga,Tr as ha,mo as ia,Lr as ja,Br as ka,la,da as ma,ua as na,yo as oa,va as pa,Bo as qa};
/*! Bundled license information:

lit-html/lit-html.js:
(**
* @license
* Copyright 2017 Google LLC
* SPDX-License-Identifier: BSD-3-Clause
*)
*/
